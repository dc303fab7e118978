#pragma once

#include "world/erosion/streams.hpp"

namespace hexplanet {

/// Silts up the sea around the mouths of great rivers: low land, and a fan of shallows beyond it.
/// `silt` multiplies their area.
void build_deltas(Land& land, const Streams& streams, float silt);

} // namespace hexplanet
