#pragma once

#include "mesh/views/scene.hpp"

namespace hexplanet {

/// The scene's camera, raised if its eye is too near the ground. Unlike above_ground(), it leaves
/// a tilted camera's pivot alone, so that the eye does not bob as terrain passes below.
Camera kept_clear(const Scene& scene);

/// A camera that gives the same picture, but pivots on the ground at the picture's centre.
Camera pivoting_on_ground(const Scene& scene);

/// The scene's camera at `factor` times its distance from the ground, as far as there is room.
Camera zoomed(const Scene& scene, double factor);

/// The camera at `share` of a flight, which climbs high enough to show the way.
Camera in_flight(const Camera& from, const Camera& to, double share);

/// How far the eye is from the pivot.
inline double altitude_radii(const Camera& camera) {
    return camera.distance_radii - camera.pivot_radii;
}

} // namespace hexplanet
