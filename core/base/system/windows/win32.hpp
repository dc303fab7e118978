// The Windows API, and what its users here have in common.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <filesystem>
#include <optional>
#include <system_error>

namespace hexplanet::win32 {

inline void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    }
}

/// Where an open file lies, with all links followed.
std::optional<std::filesystem::path> path_of(HANDLE file);

/// Windows refuses a name for a moment while a reader or a virus scanner has the file open, or
/// while it is being deleted. Tries for about a second, and leaves the last error set.
bool keep_trying(const auto& attempt) {
    constexpr int most_tries = 50;
    constexpr DWORD pause_ms = 20;
    for (int tries = 1; !attempt(); ++tries) {
        const DWORD cause = GetLastError();
        if (tries == most_tries ||
            (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION &&
             cause != ERROR_DELETE_PENDING)) {
            return false;
        }
        Sleep(pause_ms);
    }
    return true;
}

} // namespace hexplanet::win32
