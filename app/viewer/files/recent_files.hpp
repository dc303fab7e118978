#pragma once

#include <filesystem>
#include <vector>

namespace hexplanet {

/// The planets last opened or saved, newest first, in a file that all windows share.
class RecentFiles {
public:
    static constexpr std::size_t most = 8;

    /// With an empty path the list lasts only as long as this object.
    explicit RecentFiles(const std::filesystem::path& preference_folder);

    const std::vector<std::filesystem::path>& files() const { return files_; }
    /// Takes in what other windows added, and leaves out files that are gone.
    void refresh();
    /// A list that cannot be stored is not worth an error after a save that worked.
    void add(const std::filesystem::path& file);

private:
    std::filesystem::path store_;
    std::vector<std::filesystem::path> files_;
};

} // namespace hexplanet
