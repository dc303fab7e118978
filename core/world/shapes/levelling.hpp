// The round, soft-edged brushes.
#pragma once

#include "world/shapes/canvas.hpp"

namespace hexplanet {

/// By the whole height on the course, and by less and less out to the edge.
std::vector<Spot> draw_raise(const Canvas& canvas);

/// Evens out the ground, and moves no coast.
std::vector<Spot> draw_smooth(const Canvas& canvas);

} // namespace hexplanet
