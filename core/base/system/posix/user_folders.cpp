#include "base/system/user_folders.hpp"

#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

fs::path folder_in(const char* variable, const char* otherwise) {
    const char* folder = std::getenv(variable);
    return folder != nullptr && *folder != '\0' ? folder : otherwise;
}

/// From a line such as XDG_PICTURES_DIR="$HOME/Bilder"; empty if there is none.
fs::path xdg_pictures_folder(const fs::path& home) {
    const fs::path config = folder_in("XDG_CONFIG_HOME", "");
    std::ifstream lines((config.is_absolute() ? config : home / ".config") / "user-dirs.dirs");
    std::string folder;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        if (std::string key;
            std::getline(words >> std::ws, key, '=') && key == "XDG_PICTURES_DIR") {
            words >> std::quoted(folder);
        }
    }
    constexpr std::string_view at_home = "$HOME";
    return folder.starts_with(at_home) ? home.string() + folder.substr(at_home.size()) : folder;
}

} // namespace

fs::path home_folder() {
    return folder_in("HOME", "/");
}

fs::path pictures_folder() {
    fs::path home = folder_in("HOME", ".");
    for (const fs::path& folder : {xdg_pictures_folder(home), home / "Pictures"}) {
        if (std::error_code unreadable; folder.is_absolute() && is_directory(folder, unreadable)) {
            return folder;
        }
    }
    return home;
}

} // namespace hexplanet
