#include "mesh/scene.hpp"

#include "mesh/prism.hpp"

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

} // namespace

double top_radius(const Scene& scene, Cell cell) {
    return plane_distance(scene.surface->grid(), cell) *
           scene.relief.radius_at(scene.surface->level_m(cell));
}

Camera above_ground(const Scene& scene) {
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

std::optional<CellOnScreen> find_on_screen(const Scene& scene, Cell cell) {
    const Grid& grid = scene.surface->grid();
    const Lens lens(scene.camera, scene.size);
    const glm::dvec3 top = grid.centre(cell) * top_radius(scene, cell);
    const std::optional<glm::dvec2> pixel = lens.project(top);
    if (!pixel || dot(lens.eye() - top, top) <= 0) {
        return std::nullopt;
    }
    return CellOnScreen{*pixel,
                        lens.focal_px() * grid.cell_width_rad() / distance(top, lens.eye())};
}

} // namespace hexplanet
