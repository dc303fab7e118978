#pragma once

#include "world/erosion/land.hpp"
#include "world/terrain/coast.hpp"

namespace hexplanet {

/// A seed's eroded land and sea floor, on either side of the recipe's pictured coast, which is
/// given on the same grid. Its lakes count as land.
Land eroded_hinterland(const Grid& grid, const Recipe& recipe, const PicturedCoast& coast,
                       ProgressSlice slice);

} // namespace hexplanet
