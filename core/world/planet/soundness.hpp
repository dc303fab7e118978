// Checks on data that did not come from the generator. Each throws std::invalid_argument.
#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/world.hpp>

namespace hexplanet {

/// Every tile, region, river, lake and edge that the planet's layers name exists.
void require_sound(const Planet& planet, ProgressSlice slice);

/// The same for water changes, whose lakes must begin with the generated ones.
void require_sound(const WaterChanges& water, const Planet& planet,
                   std::span<const std::int16_t> generated_lake_levels_m);

/// Water that follows a sound planet's drains comes to an end, in the sea at the latest.
void require_no_loop(const Planet& planet, ProgressSlice slice);

/// Throws std::invalid_argument for a cell outside the grid, or a channel with a gap.
void require_sound(const ShapedGround& ground, const Grid& grid);

} // namespace hexplanet
