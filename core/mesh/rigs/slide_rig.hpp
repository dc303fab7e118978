#pragma once

#include "mesh/rigs/camera_rig.hpp"

namespace hexplanet {

/// Slides the camera over the plane z = 1, looking straight down.
class SlideRig final : public CameraRig {
public:
    Camera above_ground(const Scene& scene) const override;
    Camera seeing_all(const Scene& scene, double covered_px) const override;
    Camera centred(const Scene& scene) const override;
    Camera looking_at(const Scene& scene, LatLon place) const override;
    Camera levelled(const Scene& scene, double covered_px) const override {
        return seeing_all(scene, covered_px);
    }
    Camera panned(Camera camera, const glm::dvec3& axis, double by_rad) const override;

    glm::dvec3 grip_at(const Scene& scene, glm::dvec2 pixel) const override;
    std::optional<glm::dvec3> focus_at(const Scene& scene, glm::dvec2 pixel) const override {
        return grip_at(scene, pixel);
    }
    Camera holding(const Scene& scene, const glm::dvec3& point, glm::dvec2 pixel) const override;
    bool holds_steadily(const Scene& /*scene*/, const glm::dvec3& /*point*/,
                        glm::dvec2 /*pixel*/) const override {
        return true;
    }

    glm::dvec3 in_front(const Camera& camera) const override { return camera.anchor; }
    /// Every style puts a place somewhere else on the plane.
    bool carries_over_to(const CameraRig& /*next*/) const override { return false; }
    bool can_tilt() const override { return false; }
    double furthest_radii() const override { return 30; }
};

} // namespace hexplanet
