#pragma once

#include <hexplanet/grid.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <optional>

namespace hexplanet {

/// The size of a picture in real pixels.
struct SizePx {
    int width = 0;
    int height = 0;
    friend bool operator==(SizePx, SizePx) = default;
};

/// Where the planet is seen from.
struct Camera {
    static constexpr double max_tilt_deg = 75;

    /// Takes +Z to the point of the globe at the picture's centre, and +Y to the picture's top.
    glm::dquat orientation{1, 0, 0, 0};
    /// From the planet's centre, before tilting.
    double distance_radii = 3;
    /// Swings the eye away from the vertical, about the point at `pivot_radii`.
    double tilt_rad = 0;
    double pivot_radii = 1;
    /// Slides the eye along x and y, over an unfolded planet.
    glm::dvec2 shift{0};
    /// The place that faces the eye while the sheets are still curved.
    glm::dvec3 anchor{1, 0, 0};

    /// The direction of the point at the picture's centre.
    glm::dvec3 target() const { return orientation * glm::dvec3(0, 0, 1); }
    friend bool operator==(const Camera&, const Camera&) = default;
};

/// The orientation that has `place` at the centre and north up.
glm::dquat facing(LatLon place);

/// The shortest rotation from one unit vector to another.
glm::dquat rotation_between(const glm::dvec3& from, const glm::dvec3& to);

/// In radians, for vectors of any length.
inline double angle_between(const glm::dvec3& a, const glm::dvec3& b) {
    return std::atan2(length(cross(a, b)), dot(a, b));
}

struct Ray {
    glm::dvec3 origin;
    /// A unit vector.
    glm::dvec3 direction;

    /// Where it meets z = 1, the plane of an unfolded planet.
    glm::dvec3 on_plane() const { return origin + direction * ((1 - origin.z) / direction.z); }
};

struct Sphere {
    glm::dvec3 centre;
    double radius = 0;
};

/// A camera's perspective onto a picture. Pixels count from the top left corner, so the first
/// pixel's centre is (0.5, 0.5).
class Lens {
public:
    static constexpr double field_of_view_deg = 45;

    Lens(const Camera& camera, SizePx size);

    const glm::dvec3& eye() const { return eye_; }
    /// The picture's right, up and backward directions.
    const glm::dmat3& axes() const { return axes_; }
    SizePx size() const { return size_; }
    /// The pixels that one unit covers at one unit's distance.
    double focal_px() const { return focal_px_; }

    Ray ray_through(glm::dvec2 pixel) const;
    /// Nothing for a point behind the eye.
    std::optional<glm::dvec2> project(const glm::dvec3& point) const;
    bool may_see(const Sphere& sphere) const;

private:
    glm::dvec3 eye_;
    glm::dmat3 axes_;
    SizePx size_;
    double focal_px_;
};

} // namespace hexplanet
