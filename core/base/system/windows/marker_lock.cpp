// The lock is a handle that shares the marker with nobody, which works on every kind of disk.
#include "base/system/marker_lock.hpp"

#include "base/system/windows/win32.hpp"

#include <bit>
#include <utility>

namespace hexplanet {

MarkerLock::MarkerLock(std::filesystem::path marker) : marker_(std::move(marker)) {
    win32::require(win32::keep_trying([&] {
        HANDLE handle = CreateFileW(marker_.c_str(), GENERIC_READ, 0, nullptr, OPEN_ALWAYS,
                                    FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
        if (handle == INVALID_HANDLE_VALUE) {
            return GetLastError() == ERROR_SHARING_VIOLATION;
        }
        handle_ = std::bit_cast<std::intptr_t>(handle);
        outcome_ = Outcome::held;
        return true;
    }));
}

MarkerLock::~MarkerLock() {
    if (handle_ != closed) {
        CloseHandle(std::bit_cast<HANDLE>(handle_));
    }
}

void MarkerLock::remove_marker() noexcept {
    if (handle_ != closed) {
        CloseHandle(std::bit_cast<HANDLE>(std::exchange(handle_, closed)));
        // This fails, as it should, if another has taken the lock in between.
        DeleteFileW(marker_.c_str());
    }
}

} // namespace hexplanet
