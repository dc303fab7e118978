#include "viewer/dialogs/folder_listing.hpp"

#include <algorithm>
#include <tuple>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

std::string lower_case(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
    return text;
}

} // namespace

std::vector<FolderEntry> list_folder(const fs::path& folder,
                                     std::span<const std::string> extensions) {
    std::vector<FolderEntry> entries;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            std::error_code broken_link;
            const bool is_folder = entry.is_directory(broken_link);
            std::string name = entry.path().filename().string();
            if (!name.starts_with('.') && (is_folder || has_extension(name, extensions))) {
                entries.push_back({std::move(name), is_folder});
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw std::runtime_error("cannot list '" + folder.string() +
                                 "': " + error.code().message() + "; choose another folder");
    }
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::tuple(!entry.is_folder, lower_case(entry.name), entry.name);
    });
    return entries;
}

bool has_extension(const fs::path& file, std::span<const std::string> extensions) {
    return std::ranges::find(extensions, lower_case(file.extension().string())) != extensions.end();
}

} // namespace hexplanet
