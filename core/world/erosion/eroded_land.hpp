#pragma once

#include "world/erosion/land.hpp"
#include "world/planet/traits.hpp"

namespace hexplanet {

/// A seed's land, worn by rivers and ice. The sea covers nearly the share that the traits ask for.
Land eroded_land(const Grid& grid, std::string_view seed, const Traits& traits,
                 ProgressSlice slice);

} // namespace hexplanet
