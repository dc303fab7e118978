#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Whether a picture gave the planet its lakes. The Earth had none such before it had seasons.
bool has_pictured_lakes(const Planet& planet);

/// Fills `drain`, `lake_levels_m` and `silt`. Where the heights come from the seed, it also
/// silts up dry hollows, so that level_m() never rises downstream. No land becomes sea.
void drain_land(Planet& planet, ProgressSlice slice);

} // namespace hexplanet
