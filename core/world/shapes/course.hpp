#pragma once

#include "base/threads/point_batch.hpp"

#include <span>

namespace hexplanet {

/// A shape's path, as short straight legs between unit vectors.
class Course {
public:
    explicit Course(std::span<const LatLon> path);

    /// At least two, which may be the same.
    std::span<const glm::vec3> points() const { return points_; }

    /// From unit vectors, to within a kilometre and a thousandth as far as a right angle.
    float distance_rad(const glm::vec3& place) const;
    /// The same, but any that are farther than `reach_rad` may be given as farther still.
    PointBatch::Values distances_rad(const PointBatch& places, float reach_rad) const;

    /// The cells that it crosses, in order, each next to the last.
    std::vector<Cell> cells_on(const Grid& grid) const;

private:
    std::vector<glm::vec3> points_;
};

/// Adjacent cells through each of some places in turn.
std::vector<Cell> cells_through(const Grid& grid, std::span<const glm::vec3> places);

} // namespace hexplanet
