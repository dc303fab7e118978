#pragma once

#include "mesh/patches/patch_mesh.hpp"
#include "mesh/surface/prism.hpp"

namespace hexplanet {

/// Half the width of a river of a size, as a share of a cell's width.
inline double river_half_width(int size) {
    return std::min(0.045 + 0.024 * size, 0.22);
}

/// Lays a cell's shoreline, region border and river just above its top, whose vertices are like
/// `style`.
void add_decals(PatchMesh& mesh, const Surface& surface, Cell cell, const Prism& prism,
                PatchVertex style);

} // namespace hexplanet
