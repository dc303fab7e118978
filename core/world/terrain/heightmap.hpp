#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// An image, and how to read it as heights.
struct Heightmap {
    const HeightImage& image;
    HeightRange range;
    double left_edge_deg = -180;
};

/// The built-in Earth, decoded on first use.
Heightmap earth_heightmap();

/// Each cell's height: the mean over its area if cells are wider than pixels, and otherwise the
/// value interpolated at its centre. A map exported from the same grid gives its heights back.
CellArray<std::int16_t> heightmap_heights(const Grid& grid, const Heightmap& heightmap,
                                          ProgressSlice slice);

} // namespace hexplanet
