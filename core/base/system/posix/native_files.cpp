#include "base/system/native_files.hpp"

#include "base/system/atomic_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <memory>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

constexpr const char* open_files = "/proc/self/fd";

/// A file that vanishes if the program is killed. Null where the system or the disk has no such.
std::FILE* open_nameless([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
    if (fs::exists(open_files)) {
        const int descriptor = open((folder / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
        return descriptor < 0 ? nullptr : fdopen(descriptor, "wb");
    }
#endif
    return nullptr;
}

} // namespace

fs::path native::resolved(const fs::path& file) {
    return weakly_canonical(file);
}

void native::replace_file(const fs::path& file, const fs::path& temporary,
                          const std::function<void(std::FILE*)>& write) {
    const fs::file_status earlier = fs::status(file);
    require(!fs::exists(earlier) || access(file.c_str(), W_OK) == 0);

    const auto discard = [&](std::FILE* stream) {
        std::fclose(stream);
        std::remove(temporary.c_str());
    };
    std::FILE* const nameless = open_nameless(file.parent_path());
    const std::unique_ptr<std::FILE, decltype(discard)> stream(
        nameless != nullptr ? nameless : std::fopen(temporary.c_str(), "wbx"), discard);
    require(stream != nullptr);
    const fs::path open_file =
        nameless != nullptr ? fs::path(open_files) / std::to_string(fileno(nameless)) : temporary;
    if (fs::exists(earlier)) {
        fs::permissions(open_file, earlier.permissions());
    }
    write(stream.get());
    require(std::ferror(stream.get()) == 0 && std::fflush(stream.get()) == 0 &&
            fsync(fileno(stream.get())) == 0);
    require(nameless == nullptr || linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, temporary.c_str(),
                                          AT_SYMLINK_FOLLOW) == 0);
    fs::rename(temporary, file);
}

bool native::is_over_quota(std::error_code cause) {
    return cause.value() == EDQUOT;
}

fs::path::string_type native::comparable_name(const fs::path& file) {
    return file.filename();
}

void sync_folder(const fs::path& folder) {
    // A folder that may be written but not read cannot be synced, and some disks sync none.
    const int descriptor = open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        const int cause = fsync(descriptor) == 0 ? 0 : errno;
        close(descriptor);
        if (cause == EIO || cause == ENOSPC) {
            throw std::system_error(cause, std::generic_category());
        }
    }
}

} // namespace hexplanet
