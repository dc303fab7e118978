#include "mesh/views/camera.hpp"

namespace hexplanet {

glm::dquat facing(LatLon place) {
    return glm::angleAxis(glm::radians(place.lon + 90), glm::dvec3(0, 1, 0)) *
           glm::angleAxis(glm::radians(-place.lat), glm::dvec3(1, 0, 0));
}

glm::dquat rotation_between(const glm::dvec3& from, const glm::dvec3& to) {
    const glm::dquat turn(1 + dot(from, to), cross(from, to));
    // Between opposite places every way is as short.
    const glm::dvec3 aside =
        cross(from, std::abs(from.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0));
    return normalize(length(turn) > 1e-12 ? turn : glm::dquat(0, aside));
}

Lens::Lens(const Camera& camera, SizePx size)
    : axes_(glm::mat3_cast(camera.orientation *
                           glm::angleAxis(camera.tilt_rad, glm::dvec3(1, 0, 0)))),
      size_(size), focal_px_(0.5 * size.height / std::tan(glm::radians(field_of_view_deg) / 2)) {
    eye_ = camera.target() * camera.pivot_radii + glm::dvec3(camera.shift, 0) +
           axes_[2] * (camera.distance_radii - camera.pivot_radii);
}

Ray Lens::ray_through(glm::dvec2 pixel) const {
    const glm::dvec3 local(pixel.x - 0.5 * size_.width, 0.5 * size_.height - pixel.y, -focal_px_);
    return {eye_, glm::normalize(axes_ * local)};
}

std::optional<glm::dvec2> Lens::project(const glm::dvec3& point) const {
    const glm::dvec3 local = (point - eye_) * axes_;
    if (local.z >= 0) {
        return std::nullopt;
    }
    const double scale = focal_px_ / -local.z;
    return glm::dvec2(0.5 * size_.width + local.x * scale, 0.5 * size_.height - local.y * scale);
}

bool Lens::may_see(const Sphere& sphere) const {
    const glm::dvec3 local = (sphere.centre - eye_) * axes_;
    const auto within = [&](double sideways, double half_px) {
        return std::abs(sideways) * focal_px_ + local.z * half_px <=
               sphere.radius * std::sqrt(focal_px_ * focal_px_ + half_px * half_px);
    };
    return within(local.x, 0.5 * size_.width) && within(local.y, 0.5 * size_.height);
}

} // namespace hexplanet
