// The blocks of a planet file that hold its places.
#pragma once

#include "world/file/planet_blocks.hpp"

#include <hexplanet/points.hpp>

namespace hexplanet {

void write_point_blocks(BlockWriter& blocks, const PointTable& table);
/// Its text comes as sound_text() gives it, and its columns have distinct_names().
/// Throws as `blocks` does, and as to_direction() does for a place that does not exist.
PointTable read_point_blocks(BlockReader& blocks);

} // namespace hexplanet
