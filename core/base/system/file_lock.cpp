#include "base/system/file_lock.hpp"

#include "base/system/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <thread>

namespace hexplanet {

FileLock::FileLock(const std::filesystem::path& file, const Progress& progress) {
    try {
        const std::filesystem::path target = weakly_canonical(file);
        const std::string name = target.filename().string();
        marker_ = target.parent_path() /
                  fmt::format(".hexplanet-{:016x}.lock", XXH3_64bits(name.data(), name.size()));
        while (!try_to_lock()) {
            progress.check();
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    } catch (const std::system_error& error) {
        throw write_failure(file, error.code());
    }
}

bool FileLock::try_to_lock() {
    descriptor_ = open(marker_.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (descriptor_ < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    // A disk that has no locks must still take saves.
    const bool is_ours = flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    // The last holder may have removed the marker since it was opened.
    struct stat held {};
    struct stat named {};
    if (is_ours && fstat(descriptor_, &held) == 0 && stat(marker_.c_str(), &named) == 0 &&
        held.st_ino == named.st_ino) {
        return true;
    }
    close(descriptor_);
    return false;
}

FileLock::~FileLock() {
    unlink(marker_.c_str());
    close(descriptor_);
}

} // namespace hexplanet
