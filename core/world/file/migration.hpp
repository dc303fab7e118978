// Gives planets from released formats what those did not store.
#pragma once

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Format 1 stored no biomes. This writes down those that it showed.
void write_down_cover(Planet& planet);

} // namespace hexplanet
