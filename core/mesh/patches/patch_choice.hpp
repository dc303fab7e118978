#pragma once

#include "mesh/views/view.hpp"

#include <functional>
#include <vector>

namespace hexplanet {

/// How a patch is drawn. Close up: as real prisms, as the triangles between their centres, or as
/// those triangles' edges. Farther off: as a coarse mesh that shows the cells or blends them.
enum class Detail : std::uint8_t { prisms, triangles, wires, cells, blended };

struct ChosenPatch {
    Patch patch;
    Detail detail = Detail::prisms;
    Sighting sighting;
    /// The width of its nearest cells.
    double cell_px = 0;
    /// Patches of one kind and size meet exactly; only beside another is there a gap to close.
    bool needs_skirt = true;
    /// Of its mesh; see View::fineness().
    int fineness = 0;
    /// Its blended texture has a sixteenth of the texels.
    bool is_rough = false;

    bool as_prisms() const { return detail == Detail::prisms; }
    bool is_close() const { return detail < Detail::cells; }
    bool has_texture() const { return !as_prisms() && detail != Detail::wires; }
};

/// The patches that cover what the camera sees, nearest first. Their number depends on the
/// picture's size and density and the prism threshold, not on N.
std::vector<ChosenPatch> choose_patches(const Scene& scene);

/// Bounds a frame's work. Of the costly patches that are not built, the nearest stay. The rest give
/// way to cheap ones: prisms to distant patches, and those to rough ones. Returns whether all
/// stayed.
bool ration_patches(const Scene& scene, std::span<ChosenPatch> chosen,
                    const std::function<bool(const ChosenPatch&)>& is_built);

} // namespace hexplanet
