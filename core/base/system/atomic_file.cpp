#include "base/system/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <random>
#include <stdexcept>
#include <system_error>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

const fs::path open_files = "/proc/self/fd";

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

void replace(const fs::path& file, const std::function<void(std::FILE*)>& write) {
    const fs::file_status earlier = fs::status(file);
    if (fs::exists(earlier) && !fs::is_regular_file(earlier)) {
        throw std::runtime_error(fmt::format(
            "cannot write '{}': it is a folder or a device; give a file's name", file.string()));
    }
    require(!fs::exists(earlier) || access(file.c_str(), W_OK) == 0);

    const fs::path temporary =
        file.parent_path() / fmt::format(".hexplanet-{:08x}.tmp", std::random_device()());
    const auto discard = [&](std::FILE* stream) {
        std::fclose(stream);
        std::remove(temporary.c_str());
    };
    std::FILE* const nameless = open_nameless(file.parent_path());
    const std::unique_ptr<std::FILE, decltype(discard)> stream(
        nameless != nullptr ? nameless : std::fopen(temporary.c_str(), "wbx"), discard);
    require(stream != nullptr);
    const fs::path open_file =
        nameless != nullptr ? open_files / std::to_string(fileno(nameless)) : temporary;
    if (fs::exists(earlier)) {
        fs::permissions(open_file, earlier.permissions());
    }
    write(stream.get());
    require(std::ferror(stream.get()) == 0 && std::fflush(stream.get()) == 0 &&
            fsync(fileno(stream.get())) == 0);
    require(nameless == nullptr || linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, temporary.c_str(),
                                          AT_SYMLINK_FOLLOW) == 0);
    fs::rename(temporary, file);
    sync_folder(file.parent_path());
}

std::string_view remedy_for(std::error_code cause) {
    using enum std::errc;
    if (cause == not_enough_memory || cause == resource_unavailable_try_again) {
        return "close other programs, or lower N";
    }
    if (cause == no_space_on_device || cause == file_too_large || cause.value() == EDQUOT) {
        return "make room, or choose another disk";
    }
    if (cause == filename_too_long) {
        return "choose a shorter name";
    }
    return "choose a folder that exists and is yours to change";
}

} // namespace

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

std::runtime_error write_failure(const fs::path& file, std::error_code cause) {
    return std::runtime_error(fmt::format("cannot write '{}': {}; {}", file.string(),
                                          cause.message(), remedy_for(cause)));
}

void write_atomically(const fs::path& file, const std::function<void(std::FILE*)>& write) {
    try {
        // Resolving links replaces the file that a link names, and keeps the link.
        replace(fs::weakly_canonical(file), write);
    } catch (const std::system_error& error) {
        throw write_failure(file, error.code());
    } catch (const std::bad_alloc&) {
        throw write_failure(file, std::make_error_code(std::errc::not_enough_memory));
    }
}

} // namespace hexplanet
