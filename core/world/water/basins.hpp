#pragma once

#include "world/water/flow_network.hpp"

namespace hexplanet {

/// Links every land cell to the sea, or else to the lowest cell, by a way that rises no higher
/// than it must. Returns the pits, the other cells with no lower neighbour, in order of id.
std::vector<Cell> route_water(FlowNetwork& network, const Heights& elevation_m, CellWords& scratch,
                              ProgressSlice slice);

} // namespace hexplanet
