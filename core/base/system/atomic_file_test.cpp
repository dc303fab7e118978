#include "base/system/atomic_file.hpp"

#include "base/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

TEST(AtomicFile, KeepsTheEarlierFileWhenAWriteFails) {
    const ScratchFolder folder;
    folder.write("file", "earlier");
    const auto fail_half_way = [](std::FILE* stream) {
        std::fputs("half", stream);
        throw std::runtime_error("no more");
    };
    EXPECT_THROW(write_atomically(folder.path() / "file", fail_half_way), std::runtime_error);
    EXPECT_EQ(folder.read("file"), "earlier");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

} // namespace
} // namespace hexplanet
