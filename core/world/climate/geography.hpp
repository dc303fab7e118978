#pragma once

#include "world/climate/climate_map.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// All that the weather knows of a planet.
struct Geography {
    Geography(const Grid& grid, const CellArray<std::int16_t>& elevation_m, std::string_view seed);

    /// From 0 for land to 1 for open sea.
    ClimateMap sea;
    /// The sea counts as 0 m.
    ClimateMap height_m;
    /// The same two as the winds feel them, blurred more and more.
    ClimateMap near_sea, wide_sea;
    ClimateMap barrier_m, country_m;
    /// The latitude, with a seeded meander, so that the belts of climate are not circles.
    ClimateMap latitude_deg;
    /// Seeded noise, mostly between -1 and 1, for what makes a province wetter than the next.
    ClimateMap dampness;
    /// From 0 where seas are wide enough to drive the weather, to 1 for a planet with none.
    float landlocked = 0;
};

} // namespace hexplanet
