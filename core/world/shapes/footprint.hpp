#pragma once

#include "world/shapes/course.hpp"

namespace hexplanet {

/// Some cells that lie together near a course.
struct Swatch {
    std::vector<Cell> cells;
    PointBatch centres;
    /// From the course; 0 for the cells that it crosses, so that no shape is lost on a coarse grid.
    PointBatch::Values distance_rad;
};

/// The cells within some reach of a course. Finding them costs no more than they do.
class Footprint {
public:
    Footprint(const Grid& grid, const Course& course, double reach_rad);

    std::size_t swatch_count() const { return blocks_.size(); }
    /// Any thread may ask for any.
    Swatch swatch(std::size_t index) const;

private:
    /// A square of nodes, cut short by the edge of its own.
    struct Block {
        Node first;
        int side = 0;
    };
    void find_blocks(Block block);

    const Grid& grid_;
    const Course& course_;
    float reach_rad_;
    /// Sorted.
    std::vector<Cell> crossed_;
    std::vector<Block> blocks_;
};

} // namespace hexplanet
