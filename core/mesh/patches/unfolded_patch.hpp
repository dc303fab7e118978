// Meshes for the sheets and the map. They have no heights, and take the distant patches' textures.
#pragma once

#include "mesh/views/unfolded_view.hpp"

namespace hexplanet {

/// True to half a pixel at that fineness. A sheet's border patches reach out to hold whole cells.
PatchMesh build_unfolded_mesh(const UnfoldedView& view, const Patch& patch, int fineness);

/// The marked cells in order, for each square that has any.
std::vector<SquareMesh> build_unfolded_marks(const UnfoldedView& view, std::span<const Mark> marks,
                                             int fineness);

} // namespace hexplanet
