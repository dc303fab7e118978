#pragma once

#include "base/threads/cell_runs.hpp"
#include "vectors/kernel.hpp"

#include <glm/mat3x3.hpp>

#include <array>

namespace hexplanet {

/// Points laid out for vector code. Kernels may read and write past `count`, to the next multiple
/// of their lanes.
struct PointBatch {
    static constexpr std::size_t capacity = 64 * max_lanes;
    /// One number for each point.
    using Values = std::array<float, capacity>;

    Values x{};
    Values y{};
    Values z{};
    std::size_t count = 0;

    void add(const glm::vec3& point) {
        x[count] = point.x;
        y[count] = point.y;
        z[count] = point.z;
        ++count;
    }
};

inline PointBatch turned(PointBatch points, const glm::mat3& turn) {
    for (std::size_t i = 0; i < points.count; ++i) {
        const glm::vec3 point = turn * glm::vec3{points.x[i], points.y[i], points.z[i]};
        points.x[i] = point.x;
        points.y[i] = point.y;
        points.z[i] = point.z;
    }
    return points;
}

/// The centres of a run of at most PointBatch::capacity cells.
inline PointBatch centres_of(const Grid& grid, CellRun run) {
    std::array<glm::dvec3, PointBatch::capacity> centres;
    grid.centres(run.first, std::span(centres).first(run.count));
    PointBatch batch;
    for (std::size_t i = 0; i < run.count; ++i) {
        batch.add(centres[i]);
    }
    return batch;
}

} // namespace hexplanet
