// What C's streams cannot do in the same way on every system.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

namespace hexplanet {

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

enum class StreamUse {
    read,
    /// Creates the file, or empties it. Users' files are for write_atomically().
    write,
    /// Fails with EEXIST if the name is taken, so that two processes never both get it.
    write_new
};

/// A binary stream, whatever the letters in the path. Null, with errno set, if it cannot be opened.
Stream open_stream(const std::filesystem::path& file, StreamUse use);

/// Goes to a byte of a file of any size. Throws std::system_error.
void seek_to(std::FILE* stream, std::uint64_t offset_bytes);

/// Has standard input and output pass bytes unchanged. Call it before using either.
void make_standard_streams_binary();

/// A path that is equivalent() to the file that standard input comes from, if it comes from one.
std::optional<std::filesystem::path> standard_input_file();

} // namespace hexplanet
