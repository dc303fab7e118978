#include "base/system/streams.hpp"

#include "base/system/atomic_file.hpp"
#include "base/system/read_file.hpp"
#include "base/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <cerrno>

namespace hexplanet {
namespace {

TEST(Streams, PassBytesUnchangedUnderAnyName) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / u8"Zürich 東京 🌍";
    std::fputs("a\nb\r\n\x1a.", open_stream(file, StreamUse::write_new).get());
    EXPECT_EQ(std::filesystem::directory_iterator(folder.path())->path(), file);
    EXPECT_EQ(open_stream(file, StreamUse::write_new), nullptr);
    EXPECT_EQ(errno, EEXIST);
    EXPECT_EQ(read_file(file, 100), "a\nb\r\n\x1a.");

    std::fputs("\r\n", open_stream(file, StreamUse::write).get());
    EXPECT_EQ(file_size(file), 2);
    EXPECT_EQ(std::fgetc(open_stream(file, StreamUse::read).get()), '\r');
    write_atomically(file, [](std::FILE* out) { std::fputs("c\n", out); });
    EXPECT_EQ(read_file(file, 100), "c\n");
}

TEST(Streams, SeekPastFourGigabytes) {
    const ScratchFolder folder;
    folder.write("file", "ab");
    const Stream stream = open_stream(folder.path() / "file", StreamUse::read);
    seek_to(stream.get(), (std::uint64_t{1} << 32) + 1);
    EXPECT_EQ(std::fgetc(stream.get()), EOF);
    seek_to(stream.get(), 1);
    EXPECT_EQ(std::fgetc(stream.get()), 'b');
}

} // namespace
} // namespace hexplanet
