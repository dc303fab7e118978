#pragma once

#include "world/erosion/land.hpp"
#include "world/water/flow_network.hpp"

namespace hexplanet {

/// Where the water of some land runs, if it rains alike everywhere.
struct Streams {
    /// Sizes grow by this many for each doubling of the cells drained, from 0 for one cell.
    static constexpr int sizes_per_doubling = 4;
    static constexpr int size_count = 32 * sizes_per_doubling;

    FlowNetwork network;
    CellArray<std::uint8_t> size;
    /// Free for other use.
    CellWords scratch;

    Streams(const Land& land, ProgressSlice slice);

    /// The least number of cells that a stream of a size drains.
    static float cells_drained(int size);
};

} // namespace hexplanet
