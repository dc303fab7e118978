#pragma once

#include "mesh/views/scene.hpp"

namespace hexplanet {

/// How the camera moves over a view. A rig holds no state, and changes no scene: it returns the
/// scene's camera, moved.
class CameraRig {
public:
    virtual ~CameraRig() = default;

    /// These four do the work of their namesakes in scene.hpp.
    virtual Camera above_ground(const Scene& scene) const = 0;
    virtual Camera seeing_all(const Scene& scene, double covered_px) const = 0;
    virtual Camera centred(const Scene& scene) const = 0;
    virtual Camera looking_at(const Scene& scene, LatLon place) const = 0;
    /// With its bearings back, for a user who has lost them.
    virtual Camera levelled(const Scene& scene, double covered_px) const = 0;
    /// Moved over the ground as if a globe turned about one of the camera's own axes.
    virtual Camera panned(Camera camera, const glm::dvec3& axis, double by_rad) const = 0;

    /// The point that a drag from a pixel takes hold of, even if it starts beside the planet.
    virtual glm::dvec3 grip_at(const Scene& scene, glm::dvec2 pixel) const = 0;
    /// The point that a zoom towards a pixel keeps in place, if any.
    virtual std::optional<glm::dvec3> focus_at(const Scene& scene, glm::dvec2 pixel) const = 0;
    /// Moved until `point` is drawn at `pixel`.
    virtual Camera holding(const Scene& scene, const glm::dvec3& point, glm::dvec2 pixel) const = 0;
    /// Whether holding() that point stays calm as the camera backs away.
    virtual bool holds_steadily(const Scene& scene, const glm::dvec3& point,
                                glm::dvec2 pixel) const = 0;

    /// The direction of the place that is turned towards the eye.
    virtual glm::dvec3 in_front(const Camera& camera) const = 0;
    /// Whether its camera shows the same place after a change to a style with that rig.
    virtual bool carries_over_to(const CameraRig& next) const = 0;
    virtual bool can_tilt() const = 0;
    /// How far out the user may zoom.
    virtual double furthest_radii() const = 0;
};

/// That of the scene's view.
const CameraRig& rig_of(const Scene& scene);

} // namespace hexplanet
