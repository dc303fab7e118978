#pragma once

#include "mesh/view.hpp"

#include <vector>

namespace hexplanet {

struct ChosenPatch {
    Patch patch;
    /// Otherwise it is drawn as a distant mesh.
    bool as_prisms = false;
    Sighting sighting;
    /// The width of its nearest cells.
    double cell_px = 0;
    /// Patches of one kind and size meet exactly; only beside another is there a gap to close.
    bool needs_skirt = true;
};

/// The patches that cover what the camera sees, nearest first. Their number depends on the
/// picture's size and the prism threshold, not on N.
std::vector<ChosenPatch> choose_patches(const Scene& scene);

PatchMesh build_mesh(const Scene& scene, const ChosenPatch& chosen);

} // namespace hexplanet
