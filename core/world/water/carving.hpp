#pragma once

#include "world/water/lakes.hpp"

namespace hexplanet {

/// Reshapes the land so that water never runs uphill: it cuts the way out of every lake and dry
/// pit, and silts up what lies upstream of a lake but below it. Lakes that silt up are removed.
/// `lakes` must come highest first.
std::vector<Carving> carve_outlets(const FlowNetwork& network, std::vector<Cell> pits,
                                   std::vector<Lake>& lakes, Heights& elevation_m,
                                   ProgressSlice slice);

} // namespace hexplanet
