// What people put on a map that is no coast.
#pragma once

#include "image/tracing/plane.hpp"

namespace hexplanet {

/// Erases words from a mask of lines: three or more small marks close together in a row, of which
/// one at least encloses nothing. A chain of islands has no such mark.
void erase_lettering(Plane& lines);

/// Of a mask's pixels, the share that is set and not so near its edge that it could be a frame.
double share_within_any_frame(const Plane& mask);

/// Clears the margin of a mask of land, if a frame around the map has made all of that land.
void clear_framed_margin(Plane& land);

} // namespace hexplanet
