// Repairs what cutting smooth territories into cells does to their connectedness and sizes.
#pragma once

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Gives all but the largest piece of each region to its neighbours. Returns the regions' sizes.
std::vector<int> absorb_exclaves(const Grid& grid, CellArray<std::uint8_t>& regions, int count);

/// Hands cells across borders, splitting no region, until the largest is at most 1.3 times the
/// smallest or one cell larger. Only coarse grids need any.
void even_out(const Grid& grid, CellArray<std::uint8_t>& regions, std::vector<int> sizes);

} // namespace hexplanet
