#pragma once

#include "base/threads/cell_runs.hpp"
#include "world/planet/traits.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Divides the globe into `count` connected territories, or one for each cell if there are fewer
/// cells. The largest has at most 1.3 times the cells of the smallest, or else one cell more.
CellArray<std::uint8_t> make_regions(const Grid& grid, std::string_view seed, int count,
                                     ProgressSlice slice);

} // namespace hexplanet
