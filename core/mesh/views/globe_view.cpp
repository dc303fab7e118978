#include "mesh/views/globe_view.hpp"

#include "mesh/patches/distant_patch.hpp"
#include "mesh/patches/patch_choice.hpp"
#include "mesh/patches/prism_patch.hpp"
#include "mesh/patches/skirt.hpp"

namespace hexplanet {
namespace {

double third_side(double a, double b, double between_rad) {
    return std::hypot(a - b * std::cos(between_rad), b * std::sin(between_rad));
}

} // namespace

PatchMesh GlobeView::build_mesh(const ChosenPatch& chosen) const {
    const Surface& surface = *scene_.surface;
    if (chosen.as_prisms()) {
        return build_prism_patch(surface, scene_.relief, chosen.patch);
    }
    if (chosen.detail == Detail::wires) {
        return build_wire_mesh(surface, chosen.patch);
    }
    return chosen.is_close() ? build_triangle_mesh(surface, chosen.patch)
                             : build_distant_mesh(surface, chosen.patch);
}

std::vector<SquareMesh> GlobeView::build_marks(std::span<const Mark> marks) const {
    std::vector<SquareMesh> meshes;
    meshes.push_back({.mesh = build_prism_marks(*scene_.surface, scene_.relief, marks)});
    return meshes;
}

glm::dvec3 GlobeView::place(const PatchVertex& vertex, int /*square*/) const {
    return glm::dvec3(vertex.base) * scene_.relief.radius_at(vertex.level_m);
}

Spot GlobeView::spot(const glm::dvec3& direction) const {
    const Cell cell = grid().cell_at(direction);
    const glm::dvec3 up = grid().centre(cell);
    return {direction * (top_radius(scene_, cell) / dot(direction, up)), up};
}

std::optional<Sighting> GlobeView::sight(const Patch& patch) const {
    const Surface& surface = *scene_.surface;
    const Relief relief = scene_.relief;
    const auto [axis, tops_rad] = patch.cone(grid());
    const double spread_rad = tops_rad + Skirt::flare_rad(grid(), patch);
    const LevelRange levels = surface.levels(patch);
    const double top = relief.radius_at(levels.highest_m) / std::sqrt(flatness_);
    const double eye_radius = length(lens_.eye());
    const double away_rad = std::max(0., angle_between(axis, lens_.eye()) - spread_rad);

    // Flat faces sag, so what hides the far side is a little smaller than the unit sphere.
    const double core = flatness_ * 0.9999;
    if (away_rad > std::acos(core / eye_radius) + std::acos(core / top)) {
        return std::nullopt;
    }
    const double foot =
        relief.radius_at(surface.floor_m(patch)) * (1 - Skirt::depth_radii(grid(), patch));
    const double middle = 0.5 * (top + foot) * std::max(0., std::cos(spread_rad));
    const Sphere bounds{axis * middle, std::max(third_side(middle, top, spread_rad),
                                                third_side(middle, foot, spread_rad))};
    if (!lens_.may_see(bounds)) {
        return std::nullopt;
    }
    const double nearest_radius = std::clamp(eye_radius * std::cos(away_rad),
                                             relief.radius_at(levels.lowest_m) * flatness_, top);
    return Sighting{bounds, third_side(eye_radius, nearest_radius, away_rad)};
}

} // namespace hexplanet
