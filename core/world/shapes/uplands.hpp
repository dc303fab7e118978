// The shapes that bring eroded relief of their own.
#pragma once

#include "world/shapes/canvas.hpp"

namespace hexplanet {

/// Land with a ragged coast and a shelf. It lowers nothing.
std::vector<Spot> draw_land(const Canvas& canvas, const Landforms& landforms);

/// Ridges and valleys that reach up to the shape's height. It lowers nothing.
std::vector<Spot> draw_range(const Canvas& canvas);

} // namespace hexplanet
