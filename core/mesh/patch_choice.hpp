#pragma once

#include "mesh/view.hpp"

#include <vector>

namespace hexplanet {

/// How a patch is drawn: as real prisms, or as a distant mesh that shows hexagons or blends them.
enum class Detail : std::uint8_t { prisms, hexagons, blended };

struct ChosenPatch {
    Patch patch;
    Detail detail = Detail::prisms;
    Sighting sighting;
    /// The width of its nearest cells.
    double cell_px = 0;
    /// Patches of one kind and size meet exactly; only beside another is there a gap to close.
    bool needs_skirt = true;

    bool as_prisms() const { return detail == Detail::prisms; }
};

/// The patches that cover what the camera sees, nearest first. Their number depends on the
/// picture's size and the prism threshold, not on N.
std::vector<ChosenPatch> choose_patches(const Scene& scene);

PatchMesh build_mesh(const Scene& scene, const ChosenPatch& chosen);

} // namespace hexplanet
