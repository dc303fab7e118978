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

TEST(AtomicFile, KeepsLinksAndPermissions) {
    const ScratchFolder folder;
    constexpr fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    folder.write("file", "earlier");
    fs::permissions(folder.path() / "file", owner_only);
    fs::create_symlink("file", folder.path() / "link");
    write_atomically(folder.path() / "link", [](std::FILE* out) { std::fputs("later", out); });
    EXPECT_EQ(folder.read("file"), "later");
    EXPECT_EQ(fs::status(folder.path() / "file").permissions(), owner_only);
}

} // namespace
} // namespace hexplanet
