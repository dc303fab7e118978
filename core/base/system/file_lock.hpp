#pragma once

#include "base/system/marker_lock.hpp"

#include <hexplanet/progress.hpp>

#include <filesystem>
#include <optional>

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
    std::optional<MarkerLock> lock_;
};

} // namespace hexplanet
