#pragma once

#include "world/water/flow_network.hpp"

namespace hexplanet {

/// Land whose lower neighbours lie on separate sides of it. A basin's lowest pass is always one:
/// lower neighbours that touched each other would be a lower way out.
struct Saddle {
    Cell cell;
    /// A bit for the first edge of each side.
    std::uint32_t sides = 0;
};

/// What stands out on the land of a run, in order of id.
struct Landmarks {
    /// Cells with no lower neighbour.
    std::vector<Cell> pits;
    std::vector<Saddle> saddles;
    bool has_sea = false;
};

/// Links each land cell of a run to a lower neighbour, if it has one.
Landmarks descend(FlowNetwork& network, const Heights& elevation_m, CellRun run);

} // namespace hexplanet
