#include "viewer/navigation/camera_moves.hpp"

#include "mesh/views/picking.hpp"

#include <numbers>

namespace hexplanet {
namespace {

constexpr double pi = std::numbers::pi;

} // namespace

glm::dquat rotation_between(const glm::dvec3& from, const glm::dvec3& to) {
    const glm::dquat turn(1 + dot(from, to), cross(from, to));
    // Between opposite places every way is as short.
    const glm::dvec3 aside =
        cross(from, std::abs(from.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0));
    return normalize(length(turn) > 1e-12 ? turn : glm::dquat(0, aside));
}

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

Camera holding(const Scene& scene, const glm::dvec3& point, glm::dvec2 pixel) {
    Camera camera = scene.camera;
    if (scene.style.is_unfolded()) {
        camera.shift += glm::dvec2(point - Lens(camera, scene.size).ray_through(pixel).on_plane());
        return camera;
    }
    const glm::dvec3 under = direction_under(Lens(camera, scene.size), pixel, length(point));
    camera.orientation = normalize(rotation_between(under, normalize(point)) * camera.orientation);
    return camera;
}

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
    const double furthest_radii = scene.style.is_unfolded() ? 30 : 12;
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
