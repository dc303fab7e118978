#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// If has_pictured_coast(), makes each cell what most of its area is in the picture: land of 1 m or
/// more, sea, or a lake as high as its lowest shore. `drain` then marks the lakes, and no flow.
void lay_coast(Planet& planet, ProgressSlice slice);

} // namespace hexplanet
