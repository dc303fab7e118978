#include "base/system/file_lock.hpp"
#include "base/system/marker_lock.hpp"
#include "base/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace hexplanet {
namespace {

using enum MarkerLock::Outcome;

TEST(MarkerLock, HasOneHolderAtATime) {
    const ScratchFolder folder;
    const std::filesystem::path marker = folder.path() / u8"замок 鍵";
    {
        const MarkerLock first(marker);
        EXPECT_EQ(first.outcome(), held);
        MarkerLock second(marker);
        EXPECT_EQ(second.outcome(), busy);
        second.remove_marker();
        EXPECT_EQ(MarkerLock(marker).outcome(), busy);
    }
    EXPECT_TRUE(exists(marker));
    MarkerLock third(marker);
    EXPECT_EQ(third.outcome(), held);
    third.remove_marker();
    EXPECT_FALSE(exists(marker));
    EXPECT_THROW(MarkerLock(folder.path() / "missing" / "marker"), std::system_error);
}

TEST(FileLock, GivesTurnsAndLeavesNothingBehind) {
    const ScratchFolder folder;
    std::atomic<int> holders = 0;
    const auto take_turns = [&] {
        for (int turn = 0; turn < 50; ++turn) {
            const FileLock lock(folder.path() / "file", Progress());
            EXPECT_EQ(++holders, 1);
            std::this_thread::sleep_for(std::chrono::microseconds(100));
            --holders;
        }
    };
    std::thread threads[] = {std::thread(take_turns), std::thread(take_turns),
                             std::thread(take_turns)};
    for (std::thread& thread : threads) {
        thread.join();
    }
    EXPECT_TRUE(is_empty(folder.path()));
}

} // namespace
} // namespace hexplanet
