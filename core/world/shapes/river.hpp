#pragma once

#include "world/shapes/canvas.hpp"

namespace hexplanet {

/// A channel that never rises, along the course and on from its end to lower ground. Where the
/// course crosses the sea, a new one starts on the far shore.
ShapedGround draw_river(const Canvas& canvas);

} // namespace hexplanet
