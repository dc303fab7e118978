#pragma once

#include "image/tracing/plane.hpp"

namespace hexplanet {

/// A mask of what lies an odd number of lines away from the largest area. It ends at the middle of
/// each line. Small gaps close, and words, a frame and lines that enclose nothing count for
/// nothing; nor, in a photograph, do specks and pinholes.
Plane inside_outlines(Plane lines, bool is_photograph);

} // namespace hexplanet
