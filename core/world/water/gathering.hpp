// Sums of what cells shed, down the flow network.
#pragma once

#include "world/water/flow_network.hpp"

namespace hexplanet {
namespace gathering {

/// While flow gathers, a word's top three bits count the contributions that it still waits for.
constexpr std::uint32_t one_awaited = 1U << 29;

/// Adds water to a cell. Whoever brings the last contribution carries the sum downstream.
inline void pour(const FlowNetwork& network, CellWords& flow, Cell cell, std::uint32_t water) {
    for (; network.drains(cell); cell = network.next(cell)) {
        const std::atomic_ref word(flow[cell]);
        const std::uint32_t change = water - one_awaited;
        water = word.load(std::memory_order_relaxed) + change;
        if (water < one_awaited) {
            word.store(water, std::memory_order_relaxed);
        } else {
            water = word.fetch_add(change, std::memory_order_relaxed) + change;
        }
        if (water >= one_awaited) {
            return;
        }
    }
}

} // namespace gathering

/// No sum may be more.
constexpr std::uint32_t most_gathered = gathering::one_awaited - 1;

/// Sets the word of each cell that drains to the sum of `shed(cell)` over it and all upstream of
/// it, and the other words to 0.
template <class Shed>
void gather(const FlowNetwork& network, CellWords& sums, ProgressSlice slice, Shed shed) {
    using gathering::one_awaited;
    for_each_flow_cell(network.grid(), slice.part(0, 0.3F), [&](Cell cell) {
        sums[cell] = network.drains(cell) ? (1 + network.source_count(cell)) * one_awaited : 0;
    });
    for_each_flow_cell(network.grid(), slice.part(0.3F, 1), [&](Cell cell) {
        if (network.drains(cell)) {
            gathering::pour(network, sums, cell, shed(cell));
        }
    });
}

/// The number of cells that drain through each cell, itself included.
inline void gather_area(const FlowNetwork& network, CellWords& cells, ProgressSlice slice) {
    gather(network, cells, slice, [](Cell) { return 1U; });
}

} // namespace hexplanet
