#pragma once

#include "world/water/flow_network.hpp"

namespace hexplanet {

/// At and below this, water stays where it falls.
constexpr int frozen_c = -12;

/// The unit of flow: a little more than the wettest cell sheds. No sum of it overflows.
std::uint32_t full_runoff(const Grid& grid);

/// The flow at which a stream becomes a river. It grows more slowly than the number of cells, so a
/// finer grid shows more rivers, on a smaller share of its land.
std::uint32_t river_threshold(const Grid& grid);

/// A river is traced back to this, so that it is never a mere stub.
inline std::uint32_t least_river_flow(const Grid& grid) {
    return river_threshold(grid) / 4;
}

/// Sets each word to the water that leaves its cell: its own and all from upstream.
void gather_flow(const FlowNetwork& network, const Planet& planet, CellWords& flow,
                 ProgressSlice slice);

/// Gives a river to each cell, other than a lake's, that enough water runs through.
void mark_rivers(const FlowNetwork& network, const CellWords& flow, CellArray<Drain>& drain,
                 ProgressSlice slice);

} // namespace hexplanet
