#pragma once

#include <hexplanet/progress.hpp>

#include <filesystem>

namespace hexplanet {

/// The turn to replace a file, among all of hexplanet's processes. Whoever reads a file in order to
/// write it again holds this throughout. The system lifts it when a process dies.
class FileLock {
public:
    /// Waits for the turn; the file need not exist. Throws std::runtime_error, or Cancelled.
    FileLock(const std::filesystem::path& file, const Progress& progress);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    bool try_to_lock();

    /// Beside the file, which is itself replaced by each save.
    std::filesystem::path marker_;
    int descriptor_ = -1;
};

} // namespace hexplanet
