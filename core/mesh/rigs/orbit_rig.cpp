#include "mesh/rigs/orbit_rig.hpp"

#include "mesh/views/picking.hpp"

#include <numbers>

namespace hexplanet {
namespace {

constexpr double pi = std::numbers::pi;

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

/// The direction of the point at a pixel on a ball of that radius about the planet's centre. Past
/// the limb it carries on round the back, so that a drag neither sticks nor jumps there.
glm::dvec3 direction_under(const Lens& lens, glm::dvec2 pixel, double radius) {
    const glm::dvec3 up = normalize(lens.eye());
    const glm::dvec3 ray = lens.ray_through(pixel).direction;
    const glm::dvec3 sideways = ray - up * dot(ray, up);
    if (length(sideways) < 1e-12) {
        return up;
    }
    // A peak may be higher than the eye; the ball must stay below it.
    const double reach = std::max(length(lens.eye()) / radius, 1.0001);
    const double off_axis_rad = angle_between(ray, -up);
    const double limb_rad = std::asin(1 / reach);
    const double round_rad =
        off_axis_rad < limb_rad
            ? std::asin(std::min(1., reach * std::sin(off_axis_rad))) - off_axis_rad
            : pi / 2 - limb_rad + (off_axis_rad - limb_rad) * std::sqrt(reach * reach - 1);
    return up * std::cos(round_rad) + normalize(sideways) * std::sin(round_rad);
}

} // namespace

Camera OrbitRig::above_ground(const Scene& scene) const {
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

Camera OrbitRig::seeing_all(const Scene& scene, double /*covered_px*/) const {
    const double half_px = 0.5 * std::min(scene.size.width, scene.size.height);
    const double half_view_rad = std::atan(half_px / Lens(scene.camera, scene.size).focal_px());
    Camera camera = scene.camera;
    camera.distance_radii = 1.07 * make_view(scene)->half_extent().x / std::sin(half_view_rad);
    return camera;
}

Camera OrbitRig::looking_at(const Scene& scene, LatLon place) const {
    Camera camera = scene.camera;
    camera.orientation = facing(place);
    return camera;
}

Camera OrbitRig::levelled(const Scene& scene, double /*covered_px*/) const {
    return {.orientation = facing(to_lat_lon(scene.camera.target())),
            .distance_radii = scene.camera.distance_radii,
            .pivot_radii = scene.camera.pivot_radii};
}

Camera OrbitRig::panned(Camera camera, const glm::dvec3& axis, double by_rad) const {
    camera.orientation = normalize(camera.orientation * angleAxis(by_rad, axis));
    return camera;
}

glm::dvec3 OrbitRig::grip_at(const Scene& scene, glm::dvec2 pixel) const {
    const std::optional<Hit> hit = pick(scene, pixel);
    const double radius = hit ? length(hit->point) : 1;
    return radius * direction_under(Lens(scene.camera, scene.size), pixel, radius);
}

std::optional<glm::dvec3> OrbitRig::focus_at(const Scene& scene, glm::dvec2 pixel) const {
    const std::optional<Hit> hit = pick(scene, pixel);
    return hit ? std::optional(hit->point) : std::nullopt;
}

Camera OrbitRig::holding(const Scene& scene, const glm::dvec3& point, glm::dvec2 pixel) const {
    Camera camera = scene.camera;
    const glm::dvec3 under = direction_under(Lens(camera, scene.size), pixel, length(point));
    camera.orientation = normalize(rotation_between(under, normalize(point)) * camera.orientation);
    return camera;
}

bool OrbitRig::holds_steadily(const Scene& scene, const glm::dvec3& point, glm::dvec2 pixel) const {
    // Holding a point that is sliding to the limb would spin the globe away.
    const Lens lens(scene.camera, scene.size);
    const glm::dvec3 under = direction_under(lens, pixel, length(point));
    return dot(under, -lens.ray_through(pixel).direction) > 0.5;
}

} // namespace hexplanet
