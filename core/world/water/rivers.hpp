#pragma once

#include "world/water/flow_network.hpp"

namespace hexplanet {

/// The unit of flow: a little more than the wettest cell sheds. No sum of it overflows.
std::uint32_t full_runoff(const Grid& grid);

/// Sets each word to the water that leaves its cell: its own and all from upstream.
void gather_flow(const FlowNetwork& network, const Planet& planet, CellWords& flow,
                 ProgressSlice slice);

/// Gives a river to each cell, other than a lake's, that enough water runs through.
void mark_rivers(const FlowNetwork& network, const CellWords& flow, CellArray<Drain>& drain,
                 ProgressSlice slice);

} // namespace hexplanet
