#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Each cell's colour in the recipe's colour map, mixed in linear light. Empty without a map.
CellArray<Colour> map_colours(const Grid& grid, const Recipe& recipe, ProgressSlice slice);

} // namespace hexplanet
