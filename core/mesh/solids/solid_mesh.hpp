#pragma once

#include "mesh/patches/patch_mesh.hpp"
#include "mesh/solids/polyhedron.hpp"

namespace hexplanet {

/// A fan for each face, coloured by its number of sides. The offset's x runs from 0 in the middle
/// to one step on the rim.
PatchMesh build_solid_mesh(const Polyhedron& solid);

} // namespace hexplanet
