#pragma once

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// On grids that games are played on, lowers a pass through any range that walls a lowland off from
/// the rest of its land mass. Finer grids have valleys enough. No pass leads through a hollow
/// or a barred cell.
void open_passes(const Grid& grid, CellArray<std::int16_t>& elevation_m,
                 std::span<const Cell> barred);

} // namespace hexplanet
