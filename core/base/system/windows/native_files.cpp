#include "base/system/native_files.hpp"

#include "base/system/atomic_file.hpp"
#include "base/system/streams.hpp"
#include "base/system/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <bit>
#include <cerrno>
#include <vector>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

void require_of_stream(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// Renaming would replace even a file that this user may not write.
void require_writable(const fs::path& file) {
    HANDLE handle = CreateFileW(file.c_str(), FILE_WRITE_DATA, share_with_all, nullptr,
                                OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        win32::require(GetLastError() != ERROR_ACCESS_DENIED);
    } else {
        CloseHandle(handle);
    }
}

/// Empty for a missing file, or on a disk that keeps no permissions.
std::vector<std::byte> permissions_of(const fs::path& file) {
    DWORD bytes = 0;
    GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &bytes);
    std::vector<std::byte> descriptor(bytes);
    if (!GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), bytes,
                          &bytes)) {
        descriptor.clear();
    }
    return descriptor;
}

Stream create_like(const fs::path& file, const fs::path& model) {
    std::vector<std::byte> permissions = permissions_of(model);
    SECURITY_ATTRIBUTES security{sizeof security,
                                 permissions.empty() ? nullptr : permissions.data(), FALSE};
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE | DELETE, 0, &security, CREATE_NEW,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    win32::require(handle != INVALID_HANDLE_VALUE);
    const int descriptor = _open_osfhandle(std::bit_cast<std::intptr_t>(handle), _O_WRONLY);
    Stream stream(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
    if (!stream) {
        descriptor < 0 ? CloseHandle(handle) : _close(descriptor);
        throw std::system_error(std::make_error_code(std::errc::too_many_files_open));
    }
    return stream;
}

bool delete_on_close(HANDLE handle, bool is_wanted) {
    FILE_DISPOSITION_INFO disposition{is_wanted};
    return SetFileInformationByHandle(handle, FileDispositionInfo, &disposition,
                                      sizeof disposition) != 0;
}

void write_to_disk(Stream stream, const std::function<void(std::FILE*)>& write) {
    const auto handle = std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stream.get())));
    // Until it is whole, the file vanishes if the program is killed.
    const bool would_vanish = delete_on_close(handle, true);
    write(stream.get());
    require_of_stream(std::ferror(stream.get()) == 0 && std::fflush(stream.get()) == 0);
    win32::require(FlushFileBuffers(handle) && (!would_vanish || delete_on_close(handle, false)));
}

} // namespace

fs::path native::resolved(const fs::path& file) {
    // MinGW's std::filesystem knows nothing of links.
    std::optional<fs::path> target;
    HANDLE handle =
        CreateFileW(file.c_str(), 0, share_with_all, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        target = win32::path_of(handle);
        CloseHandle(handle);
    }
    return target ? *target : weakly_canonical(file);
}

void native::replace_file(const fs::path& file, const fs::path& temporary,
                          const std::function<void(std::FILE*)>& write) {
    require_writable(file);
    try {
        // An open file cannot be renamed, so this closes it.
        write_to_disk(create_like(temporary, file), write);
        win32::require(win32::keep_trying([&] {
            return MoveFileExW(temporary.c_str(), file.c_str(),
                               MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
        }));
    } catch (...) {
        DeleteFileW(temporary.c_str());
        throw;
    }
}

bool native::is_over_quota(std::error_code cause) {
    constexpr int disk_quota_exceeded = 1295; // MinGW-w64 10 has no name for it.
    return cause == std::error_code(disk_quota_exceeded, std::system_category());
}

fs::path::string_type native::comparable_name(const fs::path& file) {
    std::wstring name = file.filename().native();
    CharUpperBuffW(name.data(), static_cast<DWORD>(name.size()));
    return name;
}

void sync_folder(const fs::path& folder) {
    // Not every disk or user may flush a folder, and NTFS keeps a journal of names in any case.
    HANDLE handle = CreateFileW((folder / ".").c_str(), GENERIC_WRITE, share_with_all, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        const DWORD cause = FlushFileBuffers(handle) ? ERROR_SUCCESS : GetLastError();
        CloseHandle(handle);
        if (cause == ERROR_IO_DEVICE || cause == ERROR_DISK_FULL) {
            throw std::system_error(static_cast<int>(cause), std::system_category());
        }
    }
}

} // namespace hexplanet
