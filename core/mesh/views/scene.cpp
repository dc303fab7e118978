#include "mesh/views/scene.hpp"

#include "mesh/surface/prism.hpp"
#include "mesh/views/view.hpp"

namespace hexplanet {
namespace {

/// The ground's radius, blended between cells so that it has no steps.
double smooth_radius(const Scene& scene, const glm::dvec3& direction) {
    const Grid& grid = scene.surface->grid();
    double sum_m = 0;
    double weights = 0;
    const auto add = [&](Cell cell) {
        const double weight =
            std::max(1e-9, grid.cell_width_rad() - distance(grid.centre(cell), direction));
        sum_m += weight * scene.surface->level_m(cell);
        weights += weight;
    };
    const Cell below = grid.cell_at(direction);
    add(below);
    std::ranges::for_each(grid.neighbours(below), add);
    return scene.relief.radius_at(sum_m / weights);
}

double highest_radius_near(const Scene& scene, const glm::dvec3& direction) {
    const Cell below = scene.surface->grid().cell_at(direction);
    int level_m = scene.surface->level_m(below);
    for (const Cell next : scene.surface->grid().neighbours(below)) {
        level_m = std::max(level_m, scene.surface->level_m(next));
    }
    return scene.relief.radius_at(level_m);
}

Camera above_plane(const Scene& scene) {
    const glm::dvec2 reach = make_view(scene)->half_extent();
    Camera camera;
    camera.distance_radii =
        std::max(scene.camera.distance_radii, 1 + 3 * scene.surface->grid().cell_width_rad());
    camera.anchor = scene.camera.anchor;
    camera.shift = clamp(scene.camera.shift, -reach, reach);
    return camera;
}

} // namespace

double top_radius(const Scene& scene, Cell cell) {
    return plane_distance(scene.surface->grid(), cell) *
           scene.relief.radius_at(scene.surface->level_m(cell));
}

Camera above_ground(const Scene& scene) {
    if (scene.style.is_unfolded()) {
        return above_plane(scene);
    }
    const double clearance = std::min(2.5 * scene.surface->grid().cell_width_rad(), 0.25);
    Camera camera = scene.camera;
    camera.pivot_radii = smooth_radius(scene, camera.target());
    camera.distance_radii = std::max(camera.distance_radii, camera.pivot_radii + clearance);
    // Backing away from one peak can bring a tilted eye to another, so look again each time.
    for (;;) {
        const glm::dvec3 eye = Lens(camera, scene.size).eye();
        const double lacking = highest_radius_near(scene, eye) + 0.5 * clearance - length(eye);
        if (lacking < 1e-3 * clearance) {
            return camera;
        }
        camera.distance_radii += lacking;
    }
}

Camera seeing_all(const Scene& scene, double covered_px) {
    const double focal_px = Lens(scene.camera, scene.size).focal_px();
    const glm::dvec2 half_extent = make_view(scene)->half_extent();
    glm::dvec2 half_px = 0.5 * glm::dvec2(scene.size.width, scene.size.height);
    Camera camera = scene.camera;
    if (scene.style.is_unfolded()) {
        const double inset_px = 0.5 * std::min(covered_px, half_px.x);
        half_px.x -= inset_px;
        const glm::dvec2 units_per_px = 1.03 * half_extent / half_px;
        const double unit_per_px = std::max(units_per_px.x, units_per_px.y);
        camera.distance_radii = 1 + focal_px * unit_per_px;
        camera.shift = {-inset_px * unit_per_px, 0};
    } else {
        const double half_view_rad = std::atan(std::min(half_px.x, half_px.y) / focal_px);
        camera.distance_radii = 1.07 * half_extent.x / std::sin(half_view_rad);
    }
    return camera;
}

Camera centred(const Scene& scene) {
    Camera camera = scene.camera;
    if (scene.style.is_unfolded()) {
        const double unit_per_px =
            (camera.distance_radii - 1) / Lens(camera, scene.size).focal_px();
        const glm::dvec2 seen = unit_per_px * glm::dvec2(scene.size.width, scene.size.height);
        camera.shift *= glm::dvec2(greaterThan(2. * make_view(scene)->half_extent(), seen));
    }
    return camera;
}

Camera looking_at(Scene scene, LatLon place) {
    Camera& camera = scene.camera;
    if (scene.style.is_unfolded()) {
        camera.anchor = to_direction(place);
        camera.shift = make_view(scene)->spot(camera.anchor).position;
    } else {
        camera.orientation = facing(place);
    }
    return camera;
}

} // namespace hexplanet
