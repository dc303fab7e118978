// The blocks of a planet file that hold its edits.
#pragma once

#include "world/file/planet_blocks.hpp"

#include <hexplanet/edits.hpp>

namespace hexplanet {

void write_strokes(BlockWriter& blocks, const Edits& edits);
/// Throws as EditLimits does for `grid`.
Edits read_strokes(BlockReader& blocks, const Grid& grid);

} // namespace hexplanet
