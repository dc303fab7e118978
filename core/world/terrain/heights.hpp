#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Each cell's elevation in metres, from the recipe's seed or image, with the sea in place.
CellArray<std::int16_t> make_heights(const Grid& grid, const Recipe& recipe, ProgressSlice slice);

} // namespace hexplanet
