#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace hexplanet {

struct FolderEntry {
    std::string name;
    bool is_folder = false;
    friend bool operator==(const FolderEntry&, const FolderEntry&) = default;
};

/// The folders, then the files with one of the extensions, each by name, without hidden ones.
/// Throws std::runtime_error if the folder cannot be read.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                     std::span<const std::string> extensions);

/// `extensions` are in lower case and have their dot; the file's may be in any case.
bool has_extension(const std::filesystem::path& file, std::span<const std::string> extensions);

} // namespace hexplanet
