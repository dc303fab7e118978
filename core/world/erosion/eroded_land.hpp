#pragma once

#include "world/erosion/land.hpp"
#include "world/planet/traits.hpp"

namespace hexplanet {

/// A seed's land, worn by rivers and ice. The sea covers nearly the share that the traits ask for.
///
/// It is eroded on a series of grids, each twice as fine as the last and starting from it, which
/// ends with the one given. The earlier ones are the same for any last grid, so a finer planet
/// keeps the valleys of a coarser one.
Land eroded_land(const Grid& grid, std::string_view seed, const Traits& traits,
                 ProgressSlice slice);

} // namespace hexplanet
