#pragma once

#include "mesh/look/relief.hpp"
#include "mesh/marks/marks.hpp"
#include "mesh/patches/patch_mesh.hpp"
#include "mesh/surface/surface.hpp"

namespace hexplanet {

/// A real prism for every cell of a leaf patch. The relief matters only if has_exact_planes().
PatchMesh build_prism_patch(const Surface& surface, Relief relief, const Patch& patch);

/// What all of a mark's vertices share.
PatchVertex mark_style(const Mark& mark);

/// The tops of the marked cells, in order.
PatchMesh build_prism_marks(const Surface& surface, Relief relief, std::span<const Mark> marks);

} // namespace hexplanet
