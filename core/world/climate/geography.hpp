#pragma once

#include "world/climate/climate_map.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// All that the weather knows of a planet.
struct Geography {
    /// Calls `elevation_m` on all threads.
    Geography(const Grid& grid, const std::function<std::int16_t(Cell)>& elevation_m,
              std::string_view seed);

    /// With other coasts and heights, which are felt for at most 32°.
    Geography with(const ClimateMap& new_sea, const ClimateMap& new_height_m) const;

    /// From 0 for land to 1 for open sea.
    ClimateMap sea;
    /// The sea counts as 0 m.
    ClimateMap height_m;
    /// The same two as the winds feel them, blurred more and more.
    ClimateMap near_sea;
    ClimateMap barrier_m, country_m;
    /// From −1 on a continent's western side, under the ocean's high, to 1 on its eastern side.
    ClimateMap side;
    /// The latitude, with a seeded meander, so that the belts of climate are not circles.
    ClimateMap latitude_deg;
    /// Seeded noise, mostly between -1 and 1, for what makes a province wetter than the next.
    ClimateMap dampness;
    /// From 0 where seas are wide enough to drive the weather, to 1 for a planet with none.
    float landlocked = 0;
};

/// The cells at `across` × `across` even places in each square of a row, square by square.
std::vector<Cell> sample_cells(const Grid& grid, int row, int across);

} // namespace hexplanet
