#include "vectors/kernel.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace hexplanet {
namespace {

template <LaneCounts counts>
int count_run_for(int lanes) {
    int count = 0;
    run_kernel<counts>([&]<class L>(L) HEXPLANET_INLINE { count = L::count; }, lanes);
    return count;
}

TEST(Dispatch, RunsTheWidestFormThatAKernelHas) {
    constexpr LaneCounts middle{.fewest = 4, .most = 8};
    for (const int lanes : {1, 4, 8, 16}) {
        if (lanes <= native_lanes()) {
            EXPECT_EQ(count_run_for<LaneCounts{}>(lanes), lanes);
            EXPECT_EQ(count_run_for<middle>(lanes), std::clamp(lanes, 4, 8));
        }
    }
}

TEST(Dispatch, KeepsToALimitWhileItLives) {
    const int widest = native_lanes();
    {
        const LaneLimit narrow(4);
        const LaneLimit cannot_widen(16);
        EXPECT_EQ(native_lanes(), 4);
    }
    EXPECT_EQ(native_lanes(), widest);
}

#if defined(__x86_64__) && defined(__linux__)
TEST(Dispatch, SeesTheProcessorAsTheCompilerDoes) {
    EXPECT_EQ(native_lanes() >= 8, __builtin_cpu_supports("avx2") != 0);
    EXPECT_EQ(native_lanes() == 16, __builtin_cpu_supports("avx512f") != 0);
}
#endif

} // namespace
} // namespace hexplanet
