#pragma once

#include "world/climate/winds.hpp"

namespace hexplanet {

/// How much colder the air is for each metre of height.
constexpr float lapse_c_per_m = 0.0058F;

/// The yearly mean that each place would have at sea level, under the Earth's sun.
ClimateMap sea_level_temperature_c(const Geography& geography, const Winds& winds);

} // namespace hexplanet
