#pragma once

#include "base/threads/cell_runs.hpp"
#include "image/extent.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// An image, and how to read it as heights.
struct Heightmap {
    const HeightImage& image;
    HeightRange range;
    Extent extent{};
    /// Whether the sea stays at 0 m, so that a cell's side of it can be settled.
    bool is_final = false;
    /// Greys up to this are sea, whatever the range makes of them.
    std::optional<std::uint16_t> sea_grey{};
};

/// The built-in Earth, decoded on first use.
Heightmap earth_heightmap();

/// Each cell's height: the mean over its area if cells are wider than pixels, and otherwise the
/// value interpolated at its centre. A map exported from the same grid gives its heights back.
/// If the heights are final, a cell is land only if most of its area is.
CellArray<std::int16_t> heightmap_heights(const Grid& grid, const Heightmap& heightmap,
                                          ProgressSlice slice);

/// Lowers the land outside an extent to 0 m.
void sink_beyond(Extent extent, const Grid& grid, CellArray<std::int16_t>& elevation_m,
                 ProgressSlice slice);

} // namespace hexplanet
