#pragma once

#include "world/water/lakes.hpp"

namespace hexplanet {

/// Fills every hollow to its sill, except where a lake does, so that water never runs uphill.
/// Returns what it changed.
std::vector<Silting> silt_up(const FlowNetwork& network, std::span<const Hollow> hollows,
                             std::span<const Lake> lakes, Heights& elevation_m,
                             ProgressSlice slice);

/// Fills every hollow, for good.
void silt_up_all(const Grid& grid, Heights& elevation_m, ProgressSlice slice);

void undo_silting(std::span<const Silting> silt, Heights& elevation_m);

} // namespace hexplanet
