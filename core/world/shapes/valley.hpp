#pragma once

#include "world/shapes/canvas.hpp"

namespace hexplanet {

/// Lowers the ground beside a river towards its level. The land keeps its own ridges and side
/// valleys, only less high. `river` is all its cells over land, at their new heights, which the
/// result leaves out.
std::vector<Spot> draw_valley(const Canvas& canvas, std::span<const Spot> river);

} // namespace hexplanet
