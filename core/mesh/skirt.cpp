#include "mesh/skirt.hpp"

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
    const std::uint32_t first = mesh.next_index();
    mesh.vertices.insert(mesh.vertices.end(), {to, from});
    for (PatchVertex foot : {from, to}) {
        foot.base = (foot.base + flare_rad_ * normalize(foot.base - middle_)) * (1 - depth_radii_);
        foot.level_m = floor_m_;
        mesh.vertices.push_back(foot);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}

} // namespace hexplanet
