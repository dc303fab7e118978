#pragma once

#include "world/climate/climate_map.hpp"

namespace hexplanet {

/// The humidity, from 0 to 1, of the air that would reach each place from each quarter. Air takes
/// up water over the sea, and loses it over land and as it climbs.
struct Winds {
    explicit Winds(const Geography& geography);

    ClimateMap from_west;
    ClimateMap from_east;
    ClimateMap from_south;
    ClimateMap from_north;
};

} // namespace hexplanet
