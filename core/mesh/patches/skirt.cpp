#include "mesh/patches/skirt.hpp"

namespace hexplanet {

Skirt::Skirt(const Surface& surface, const Patch& patch)
    : depth_radii_(static_cast<float>(depth_radii(surface.grid(), patch))),
      flare_rad_(static_cast<float>(flare_rad(surface.grid(), patch))),
      floor_m_(static_cast<std::int16_t>(surface.floor_m(patch))) {
    const std::array<glm::dvec3, 4> corners = patch.corners(surface.grid());
    middle_ = normalize(corners[0] + corners[3]);
}

double Skirt::depth_radii(const Grid& grid, const Patch& patch) {
    const double chord_rad = std::min(0.5 * patch.span * grid.cell_width_rad(), 0.2);
    return 0.25 * chord_rad * chord_rad + 0.3 * grid.cell_width_rad();
}

void Skirt::hang(PatchMesh& mesh, PatchVertex from, PatchVertex to) const {
    const auto foot = [&](PatchVertex vertex) {
        vertex.base += flare_rad_ * normalize(vertex.base - middle_);
        vertex.base *= 1 - depth_radii_;
        vertex.level_m = floor_m_;
        return vertex;
    };
    mesh.add_quad({to, from, foot(from), foot(to)});
}

} // namespace hexplanet
