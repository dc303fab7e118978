#pragma once

#include "base/threads/cell_runs.hpp"
#include "world/edits/cell_edit.hpp"

namespace hexplanet {

/// No two threads visit cells of the same block of this many ids at once.
inline constexpr std::size_t projection_block_cells = 16384;

/// Works out what strokes of any grids come to on one grid, and calls `visit`, on all threads, once
/// for each run of cells that share an edit. Its time follows the cells covered, not how often.
///
/// Where one cell holds several of a stroke's, it follows the one over its centre, or else the
/// last. It rises or sinks with the one that moved farthest, and not by their sum.
void project_strokes(std::span<const std::shared_ptr<const Stroke>> strokes, const Grid& grid,
                     const TileSet& tiles, ProgressSlice slice,
                     const std::function<void(CellRun, const CellEdit&)>& visit);

} // namespace hexplanet
