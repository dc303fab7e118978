#include "base/system/marker_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace hexplanet {
namespace {

int open_marker(const std::filesystem::path& marker) {
    constexpr int flags = O_CREAT | O_CLOEXEC | O_NOFOLLOW;
    // NFS locks only what is open for writing, but another user's marker may only be readable.
    int descriptor = open(marker.c_str(), O_RDWR | flags, 0666);
    if (descriptor < 0 && errno == EACCES) {
        descriptor = open(marker.c_str(), O_RDONLY | flags, 0666);
    }
    if (descriptor < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return descriptor;
}

bool still_has_name(int descriptor, const std::filesystem::path& marker) {
    struct stat held {};
    struct stat named {};
    return fstat(descriptor, &held) == 0 && stat(marker.c_str(), &named) == 0 &&
           held.st_ino == named.st_ino;
}

} // namespace

MarkerLock::MarkerLock(std::filesystem::path marker) : marker_(std::move(marker)) {
    const int descriptor = open_marker(marker_);
    const bool is_locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
    // The last holder may have removed the marker since it was opened.
    if ((is_locked || errno != EWOULDBLOCK) && still_has_name(descriptor, marker_)) {
        handle_ = descriptor;
        outcome_ = is_locked ? Outcome::held : Outcome::disk_has_no_locks;
    } else {
        close(descriptor);
    }
}

MarkerLock::~MarkerLock() {
    if (handle_ != closed) {
        close(static_cast<int>(handle_));
    }
}

void MarkerLock::remove_marker() noexcept {
    if (handle_ != closed) {
        unlink(marker_.c_str());
        close(static_cast<int>(std::exchange(handle_, closed)));
    }
}

} // namespace hexplanet
