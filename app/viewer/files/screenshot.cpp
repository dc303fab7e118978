#include "viewer/files/screenshot.hpp"

#include "io/maps/png.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace hexplanet {
namespace {

/// Creates the file as well, so that nobody else can take the name.
std::filesystem::path claim_new_file(const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        std::filesystem::path file = folder / fmt::format("hexplanet-{:03}.png", number);
        if (std::FILE* claimed = std::fopen(file.string().c_str(), "wx")) {
            std::fclose(claimed);
            return file;
        }
        if (const int cause = errno; cause != EEXIST) {
            throw std::runtime_error(
                fmt::format("cannot save a picture in {} ({}); make that folder writable",
                            folder.string(), std::generic_category().message(cause)));
        }
    }
}

/// From a line such as XDG_PICTURES_DIR="$HOME/Bilder"; empty if there is none.
std::filesystem::path xdg_pictures_folder(const std::filesystem::path& home,
                                          const std::filesystem::path& config) {
    std::ifstream lines(config / "user-dirs.dirs");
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

std::filesystem::path pictures_folder(const std::filesystem::path& home,
                                      const std::filesystem::path& config) {
    for (const std::filesystem::path& folder :
         {xdg_pictures_folder(home, config.is_absolute() ? config : home / ".config"),
          home / "Pictures"}) {
        if (std::error_code unreadable; folder.is_absolute() && is_directory(folder, unreadable)) {
            return folder;
        }
    }
    return home;
}

std::filesystem::path screenshot_folder() {
    const char* home = std::getenv("HOME");
    const char* config = std::getenv("XDG_CONFIG_HOME");
    return pictures_folder(home != nullptr ? home : ".", config != nullptr ? config : "");
}

std::filesystem::path write_screenshot(const std::filesystem::path& folder, SizePx size,
                                       std::span<const std::uint8_t> rgb) {
    std::filesystem::path file = claim_new_file(folder);
    try {
        write_png(file, size.width, size.height, rgb);
    } catch (...) {
        std::filesystem::remove(file);
        throw;
    }
    return file;
}

} // namespace hexplanet
