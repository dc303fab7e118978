#pragma once

#include "mesh/rigs/camera_rig.hpp"

namespace hexplanet {

/// Turns the camera about the planet's centre, and tilts it about the ground.
class OrbitRig final : public CameraRig {
public:
    Camera above_ground(const Scene& scene) const override;
    Camera seeing_all(const Scene& scene, double covered_px) const override;
    Camera centred(const Scene& scene) const override { return scene.camera; }
    Camera looking_at(const Scene& scene, LatLon place) const override;
    /// Puts north up and looks straight down.
    Camera levelled(const Scene& scene, double covered_px) const override;
    Camera panned(Camera camera, const glm::dvec3& axis, double by_rad) const override;

    glm::dvec3 grip_at(const Scene& scene, glm::dvec2 pixel) const override;
    std::optional<glm::dvec3> focus_at(const Scene& scene, glm::dvec2 pixel) const override;
    Camera holding(const Scene& scene, const glm::dvec3& point, glm::dvec2 pixel) const override;
    bool holds_steadily(const Scene& scene, const glm::dvec3& point,
                        glm::dvec2 pixel) const override;

    glm::dvec3 in_front(const Camera& camera) const override { return camera.target(); }
    bool carries_over_to(const CameraRig& next) const override { return &next == this; }
    bool can_tilt() const override { return true; }
    double furthest_radii() const override { return 12; }
};

} // namespace hexplanet
