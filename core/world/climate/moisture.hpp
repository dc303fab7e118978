#pragma once

#include "world/climate/winds.hpp"

namespace hexplanet {

/// How well watered each place is by the Earth's rain, from 0 to 1.
ClimateMap moisture_map(const Geography& geography, const Winds& winds);

} // namespace hexplanet
