#pragma once

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// The place to show first: where the most kinds of land meet, with some sea in sight.
LatLon scenic_place(const Planet& planet);

} // namespace hexplanet
