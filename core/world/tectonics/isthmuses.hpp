#pragma once

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Leaves at most `count` land masses that hold over a fiftieth of the land, or over a ninth of an
/// even share, where cells or fjords have cut a continent in two. The smallest is joined to its
/// nearest by an isthmus, in turn.
void join_continents(const Grid& grid, CellArray<std::int16_t>& elevation_m, int count);

} // namespace hexplanet
