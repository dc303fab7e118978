#include "base/system/streams.hpp"

#include "base/system/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <cerrno>

namespace hexplanet {

Stream open_stream(const std::filesystem::path& file, StreamUse use) {
    // Not _wfopen, which has no exclusive mode in the older C runtime.
    const int flags = use == StreamUse::read    ? _O_RDONLY
                      : use == StreamUse::write ? _O_WRONLY | _O_CREAT | _O_TRUNC
                                                : _O_WRONLY | _O_CREAT | _O_EXCL;
    const int descriptor = _wopen(file.c_str(), flags | _O_BINARY, _S_IREAD | _S_IWRITE);
    if (descriptor < 0) {
        return nullptr;
    }
    Stream stream(_fdopen(descriptor, use == StreamUse::read ? "rb" : "wb"));
    if (!stream) {
        _close(descriptor);
    }
    return stream;
}

void seek_to(std::FILE* stream, std::uint64_t offset_bytes) {
    if (_fseeki64(stream, static_cast<std::int64_t>(offset_bytes), SEEK_SET) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
}

void make_standard_streams_binary() {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

std::optional<std::filesystem::path> standard_input_file() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (GetFileType(input) != FILE_TYPE_DISK) {
        return std::nullopt;
    }
    return win32::path_of(input);
}

} // namespace hexplanet
