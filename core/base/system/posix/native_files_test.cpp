#include "base/system/atomic_file.hpp"
#include "base/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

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
