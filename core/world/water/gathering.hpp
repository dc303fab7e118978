// Sums of what cells shed, down the flow network.
#pragma once

#include "world/water/flow_network.hpp"

namespace hexplanet {

/// No sum may be more.
constexpr std::uint32_t most_gathered = (1U << 29) - 1;

/// gather(), where `fill` sets the words of a run to what its cells shed.
void gather_runs(const FlowNetwork& network, CellWords& sums, ProgressSlice slice,
                 const std::function<void(CellRun)>& fill);

/// Sets the word of each cell that drains to the sum of `shed(cell)` over it and all upstream of
/// it, and the other words to 0.
template <class Shed>
void gather(const FlowNetwork& network, CellWords& sums, ProgressSlice slice, Shed shed) {
    gather_runs(network, sums, slice, [&](CellRun run) {
        run.for_each([&](Cell cell) { sums[cell] = network.drains(cell) ? shed(cell) : 0; });
    });
}

/// The number of cells that drain through each cell, itself included.
inline void gather_area(const FlowNetwork& network, CellWords& cells, ProgressSlice slice) {
    gather(network, cells, slice, [](Cell) { return 1U; });
}

} // namespace hexplanet
