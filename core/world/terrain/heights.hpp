#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Fills `elevation_m` from the recipe's seed or image, with the sea in place, and `plate`. If
/// has_pictured_coast(), `drain` marks its lakes.
void make_heights(Planet& planet, ProgressSlice slice);

} // namespace hexplanet
