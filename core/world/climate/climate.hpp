#pragma once

#include "base/threads/cell_runs.hpp"
#include "vectors/kernel.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Fills the planet's temperatures, rain, classes and cover, from its heights and its recipe. The
/// result is the same for any number of `lanes`.
void make_climate(Planet& planet, ProgressSlice slice, int lanes = native_lanes());

} // namespace hexplanet
