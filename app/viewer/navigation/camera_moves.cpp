#include "viewer/navigation/camera_moves.hpp"

#include "mesh/rigs/camera_rig.hpp"
#include "mesh/views/picking.hpp"

#include <numbers>

namespace hexplanet {
namespace {

constexpr double pi = std::numbers::pi;

} // namespace

Camera kept_clear(const Scene& scene) {
    if (scene.camera.tilt_rad == 0) {
        return above_ground(scene);
    }
    const glm::dvec3 eye = Lens(scene.camera, scene.size).eye();
    Scene looking_down = scene;
    looking_down.camera = {facing(to_lat_lon(normalize(eye))), length(eye)};
    const double lacking = above_ground(looking_down).distance_radii - length(eye);
    Camera camera = scene.camera;
    camera.pivot_radii += lacking;
    camera.distance_radii += lacking;
    return camera;
}

Camera pivoting_on_ground(const Scene& scene) {
    if (scene.camera.tilt_rad == 0) {
        return above_ground(scene);
    }
    const std::optional<Hit> hit =
        pick(scene, 0.5 * glm::dvec2(scene.size.width, scene.size.height));
    if (!hit) {
        return scene.camera;
    }
    const Lens lens(scene.camera, scene.size);
    const glm::dvec3 target = normalize(hit->point);
    return {normalize(rotation_between(scene.camera.target(), target) * scene.camera.orientation),
            length(hit->point) + distance(hit->point, lens.eye()),
            angle_between(target, lens.axes()[2]), length(hit->point)};
}

Camera zoomed(const Scene& scene, double factor) {
    const double furthest_radii = rig_of(scene).furthest_radii();
    const Camera start = pivoting_on_ground(scene);
    Scene moved = scene;
    moved.camera = start;
    // Raising a tilted eye that went too low would make it creep forwards, so go less far instead.
    for (int tries = 0; tries < 8; ++tries, factor = std::sqrt(factor)) {
        moved.camera.distance_radii = std::min(start.pivot_radii + altitude_radii(start) * factor,
                                               std::max(furthest_radii, start.distance_radii));
        if (start.tilt_rad == 0 || factor > 1 || kept_clear(moved) == moved.camera) {
            return moved.camera;
        }
    }
    return start;
}

Camera in_flight(const Camera& from, const Camera& to, double share) {
    const double eased = glm::smoothstep(0., 1., share);
    const double low = altitude_radii(from);
    const double high = altitude_radii(to);
    const double way = angle_between(from.target(), to.target()) + distance(from.shift, to.shift);
    const double climb = std::max(0., 0.6 * way - std::max(low, high));
    // Going straight over the ground and rolling separately keeps a short hop short.
    const glm::dquat arrival = rotation_between(from.target(), to.target()) * from.orientation;
    const glm::dquat roll = slerp(glm::dquat(1, 0, 0, 0), inverse(arrival) * to.orientation, eased);
    Camera camera;
    camera.orientation = normalize(slerp(from.orientation, arrival, eased) * roll);
    camera.anchor = slerp(glm::dquat(1, 0, 0, 0), rotation_between(from.anchor, to.anchor), eased) *
                    from.anchor;
    camera.shift = mix(from.shift, to.shift, eased);
    camera.tilt_rad = std::lerp(from.tilt_rad, to.tilt_rad, eased);
    camera.pivot_radii = std::lerp(from.pivot_radii, to.pivot_radii, eased);
    camera.distance_radii =
        camera.pivot_radii + low * std::pow(high / low, eased) + climb * std::sin(pi * eased);
    return camera;
}

} // namespace hexplanet
