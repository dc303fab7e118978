#pragma once

#include "mesh/patches/patch_mesh.hpp"
#include "mesh/surface/surface.hpp"

namespace hexplanet {

/// A coarse grid of triangles through some of a patch's cell centres.
PatchMesh build_distant_mesh(const Surface& surface, const Patch& patch);
/// The same through every `step`th.
PatchMesh build_triangle_mesh(const Surface& surface, const Patch& patch, int step = 1);
/// Through the middle of each prism's top, which on coarse grids is well inside the sphere.
PatchMesh build_wire_mesh(const Surface& surface, const Patch& patch);

/// The lattice node whose hexagon holds a point of the lattice's plane.
glm::ivec2 nearest_node(glm::dvec2 lattice);

} // namespace hexplanet
