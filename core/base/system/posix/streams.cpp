#include "base/system/streams.hpp"

#include <sys/types.h>

#include <cerrno>
#include <system_error>

namespace hexplanet {

Stream open_stream(const std::filesystem::path& file, StreamUse use) {
    const char* mode = use == StreamUse::read ? "rb" : use == StreamUse::write ? "wb" : "wbx";
    return Stream(std::fopen(file.c_str(), mode));
}

void seek_to(std::FILE* stream, std::uint64_t offset_bytes) {
    if (fseeko(stream, static_cast<off_t>(offset_bytes), SEEK_SET) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
}

void make_standard_streams_binary() {
    // They have no other mode here.
}

std::optional<std::filesystem::path> standard_input_file() {
    return "/dev/stdin";
}

} // namespace hexplanet
