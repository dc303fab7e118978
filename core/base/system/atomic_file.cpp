#include "base/system/atomic_file.hpp"

#include "base/system/native_files.hpp"

#include <fmt/core.h>

#include <random>
#include <stdexcept>
#include <system_error>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

void replace(const fs::path& file, const std::function<void(std::FILE*)>& write) {
    const fs::file_status earlier = fs::status(file);
    if (fs::exists(earlier) && !fs::is_regular_file(earlier)) {
        throw std::runtime_error(fmt::format(
            "cannot write '{}': it is a folder or a device; give a file's name", file.string()));
    }
    const fs::path temporary =
        file.parent_path() / fmt::format(".hexplanet-{:08x}.tmp", std::random_device()());
    native::replace_file(file, temporary, write);
    sync_folder(file.parent_path());
}

std::string_view remedy_for(std::error_code cause) {
    using enum std::errc;
    if (cause == not_enough_memory || cause == resource_unavailable_try_again) {
        return "close other programs, or lower N";
    }
    if (cause == no_space_on_device || cause == file_too_large || native::is_over_quota(cause)) {
        return "make room, or choose another disk";
    }
    if (cause == filename_too_long) {
        return "choose a shorter name";
    }
    return "choose a folder that exists and is yours to change";
}

} // namespace

std::runtime_error write_failure(const fs::path& file, std::error_code cause) {
    return std::runtime_error(fmt::format("cannot write '{}': {}; {}", file.string(),
                                          cause.message(), remedy_for(cause)));
}

void write_atomically(const fs::path& file, const std::function<void(std::FILE*)>& write) {
    try {
        // Resolving links replaces the file that a link names, and keeps the link.
        replace(native::resolved(file), write);
    } catch (const std::system_error& error) {
        throw write_failure(file, error.code());
    } catch (const std::bad_alloc&) {
        throw write_failure(file, std::make_error_code(std::errc::not_enough_memory));
    }
}

} // namespace hexplanet
