// The blocks of a planet file that hold its edits.
#pragma once

#include "io/planet_blocks.hpp"

#include <hexplanet/edits.hpp>

namespace hexplanet {

/// Both throw std::length_error for edits that would take too long to lay on `grid`, so that
/// whatever is written can be read.
void write_strokes(BlockWriter& blocks, const Edits& edits, const Grid& grid);
Edits read_strokes(BlockReader& blocks, const Grid& grid);

} // namespace hexplanet
