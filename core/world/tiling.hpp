#pragma once

#include <hexplanet/parallel.hpp>
#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Fills `tile_set` and `tile_id` from the other layers: each cell gets a theme from its biome or
/// its region, then one of that theme's tiles by weight.
void lay_tiles(Planet& planet, Stage stage);

} // namespace hexplanet
