#pragma once

#include "world/climate_map.hpp"

namespace hexplanet {

/// Where a wind blows to: one of the two steps is 0, and the other 1 or -1.
struct Heading {
    int north = 0;
    int east = 0;
};

/// The humidity of the air that reaches each place, from 0 to 1, for a wind that blows one way all
/// over the planet. Air takes up water over the sea, and loses it over land and as it climbs.
ClimateMap humidity_of_wind(const Geography& geography, Heading heading);

/// The winds that bring each place its weather, at one season or another.
struct Winds {
    explicit Winds(const Geography& geography)
        : from_west(humidity_of_wind(geography, {.east = 1})),
          from_east(humidity_of_wind(geography, {.east = -1})),
          from_south(humidity_of_wind(geography, {.north = 1})),
          from_north(humidity_of_wind(geography, {.north = -1})) {}

    ClimateMap from_west;
    ClimateMap from_east;
    ClimateMap from_south;
    ClimateMap from_north;
};

} // namespace hexplanet
