#pragma once

#include "world/erosion/land.hpp"

#include <span>

namespace hexplanet {

/// Silts up each small, enclosed sea, as its rivers would. It leaves a level basin that sinks a
/// little, and so may hold a lake. Seas at the `spared` cells stay.
void silt_up_inland_seas(Land& land, std::span<const Cell> spared);

} // namespace hexplanet
