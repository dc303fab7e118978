// Meshes for the sheets and the map. They have no heights, and take the distant patches' textures.
#pragma once

#include "mesh/marks/marks.hpp"
#include "mesh/patches/patch_mesh.hpp"
#include "mesh/views/scene.hpp"

namespace hexplanet {

/// The number of doublings from one pixel to a cell's width, rounded up.
int fineness_for(double cell_px);

/// True to half a pixel at that fineness. A sheet's border patches reach out to hold whole cells.
PatchMesh build_unfolded_mesh(const Scene& scene, const Patch& patch, int fineness);

/// By square, the marked cells in order.
std::array<PatchMesh, Grid::square_count> build_unfolded_marks(const Scene& scene,
                                                               std::span<const Mark> marks);

} // namespace hexplanet
