#pragma once

#include <hexplanet/parallel.hpp>
#include <hexplanet/planet.hpp>

#include "world/kernel.hpp"

namespace hexplanet {

/// Fills the planet's temperature and moisture, from its heights and its recipe. The result is the
/// same for any number of `lanes`.
void make_climate(Planet& planet, Stage stage, int lanes = native_lanes());

} // namespace hexplanet
