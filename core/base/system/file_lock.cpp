#include "base/system/file_lock.hpp"

#include "base/system/atomic_file.hpp"
#include "base/system/native_files.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <thread>

namespace hexplanet {
namespace {

/// Beside the file, which is itself replaced by each save.
std::filesystem::path marker_of(const std::filesystem::path& file) {
    const auto name = native::comparable_name(file);
    return file.parent_path() /
           fmt::format(".hexplanet-{:016x}.lock",
                       XXH3_64bits(name.data(), name.size() * sizeof name.front()));
}

} // namespace

FileLock::FileLock(const std::filesystem::path& file, const Progress& progress) {
    try {
        const std::filesystem::path marker = marker_of(native::resolved(file));
        // A disk that has no locks must still take saves.
        while (lock_.emplace(marker).outcome() == MarkerLock::Outcome::busy) {
            progress.check();
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    } catch (const std::system_error& error) {
        throw write_failure(file, error.code());
    }
}

FileLock::~FileLock() {
    lock_->remove_marker();
}

} // namespace hexplanet
