#pragma once

#include "world/water/lakes.hpp"

namespace hexplanet {

/// Reshapes the land so that water never runs uphill: it cuts the way out of every lake and dry
/// pit, and silts up what lies upstream of a lake but below it. Lakes that silt up are removed.
/// `lakes` must come highest first. Returns what it changed.
std::vector<Carving> carve_outlets(const FlowNetwork& network, std::vector<Cell> pits,
                                   std::vector<Lake>& lakes, Heights& elevation_m,
                                   ProgressSlice slice);

void undo_carvings(std::span<const Carving> carvings, Heights& elevation_m);

} // namespace hexplanet
