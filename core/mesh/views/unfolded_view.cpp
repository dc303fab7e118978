#include "mesh/views/unfolded_view.hpp"

#include "mesh/patches/patch_choice.hpp"
#include "mesh/patches/unfolded_patch.hpp"

namespace hexplanet {

int UnfoldedView::fineness(double cell_px) const {
    return static_cast<int>(std::ceil(std::log2(cell_px)));
}

PatchMesh UnfoldedView::build_mesh(const ChosenPatch& chosen) const {
    return build_unfolded_mesh(*this, chosen.patch, chosen.fineness);
}

std::vector<SquareMesh> UnfoldedView::build_marks(std::span<const Mark> marks) const {
    const double cell_px =
        lens_.focal_px() * grid().cell_width_rad() / (scene_.camera.distance_radii - 1);
    return build_unfolded_marks(*this, marks, fineness(cell_px));
}

} // namespace hexplanet
