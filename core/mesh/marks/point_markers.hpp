#pragma once

#include "mesh/views/scene.hpp"

#include <hexplanet/points.hpp>

#include <functional>

namespace hexplanet {

struct Marker {
    const Point* point;
    glm::dvec2 pixel;
    /// The top left corner of its label, if there is room for one.
    std::optional<glm::dvec2> label_corner;
};

struct MarkerSizes {
    double dot_px = 0;
    std::function<glm::dvec2(const std::string& label)> label_px;
};

/// Chooses which of a table's points to show, in time that barely depends on their number.
class PointMarkers {
public:
    /// The table must outlive it.
    explicit PointMarkers(const PointTable& table);

    /// No two dots or labels overlap. Earlier rows are served first.
    std::vector<Marker> place(const Scene& scene, const MarkerSizes& sizes) const;

private:
    struct Entry {
        glm::vec3 direction;
        std::uint32_t row;
        /// It stands for the points about it from the grid of N = 2^rank on.
        int rank;
    };

    std::vector<Marker> candidates(const Scene& scene, double dot_px) const;

    const PointTable& table_;
    /// By rank, then row.
    std::vector<Entry> entries_;
};

/// The rows of the points that a cell holds, in order.
std::vector<std::size_t> points_in(const PointTable& table, const Grid& grid, Cell cell);

} // namespace hexplanet
