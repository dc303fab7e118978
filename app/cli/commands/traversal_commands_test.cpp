#include "cli/testing.hpp"

#include <algorithm>
#include <numeric>

namespace hexplanet {
namespace {

using Ids = std::vector<std::uint32_t>;

TEST_F(Program, PrintsLines) {
    EXPECT_EQ(run("line -n 4 0,1,0 3,1,0").out, "[4,5,6,7]\n");
    EXPECT_EQ(run("line -n 4 north north").out, "[161]\n");
    const Ids line = result("line -n 16384 south @90,0");
    ASSERT_EQ(line.size(), 3 * 16384 + 1);
    EXPECT_EQ(line.front(), 2684354560);
    EXPECT_EQ(line.back(), 2684354561);
}

TEST_F(Program, PrintsRings) {
    EXPECT_THAT(result("ring -n 4 north 1").get<Ids>(),
                testing::UnorderedElementsAre(28, 60, 92, 124, 156));
    EXPECT_EQ(run("ring -n 4 north 13").out, "[]\n");
    EXPECT_EQ(result("ring -n 16384 north 20000").size(), 5 * 16384);
}

TEST_F(Program, PrintsDisksWithTheCentreFirst) {
    EXPECT_EQ(run("disk -n 4 77 0").out, "[77]\n");
    Ids disk = result("disk -n 64 777 2147483647");
    EXPECT_EQ(disk.at(0), 777);
    Ids all(40962);
    std::iota(all.begin(), all.end(), 0);
    std::ranges::sort(disk);
    EXPECT_EQ(disk, all);
}

TEST_F(Program, ExplainsBadTraversals) {
    expect_error(2, "line north", "line --help");
    expect_error(2, "line -n 4 0 162", "0 to 161");
    expect_error(2, "ring north", "ring --help");
    expect_error(2, "ring north -1", "negative");
    expect_error(2, "disk north 2.5", "whole number");
    expect_error(2, "disk -n 16384 north 20000", "100000000");
    expect_error(1, "disk -n 64 north 200 >/dev/full", "standard output");
}

} // namespace
} // namespace hexplanet
