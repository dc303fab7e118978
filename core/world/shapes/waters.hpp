// The shapes that make room for water.
#pragma once

#include "world/shapes/canvas.hpp"

namespace hexplanet {

/// A sea with a ragged coast, down to which the land slopes. It raises nothing.
std::vector<Spot> draw_sea(const Canvas& canvas);

/// A basin on land, with a rim that holds its water.
std::vector<Spot> draw_lake(const Canvas& canvas);

} // namespace hexplanet
