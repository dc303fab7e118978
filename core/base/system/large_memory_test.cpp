#include "base/system/large_memory.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace hexplanet {
namespace {

TEST(LargeMemory, ClaimingPagesLeavesWhatTheyHold) {
    for (const std::size_t count : {0, 1, 5'000'001}) {
        std::vector<char> bytes = large_vector<char>(count);
        EXPECT_EQ(std::ranges::count(bytes, 0), count);
        std::ranges::fill(bytes, 7);
        claim_pages(bytes.data(), bytes.size());
        EXPECT_EQ(std::ranges::count(large_copy(bytes), 7), count);
    }
}

} // namespace
} // namespace hexplanet
