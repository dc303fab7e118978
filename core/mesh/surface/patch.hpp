#pragma once

#include <hexplanet/grid.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>

namespace hexplanet {

struct Cone {
    glm::dvec3 axis;
    double spread_rad = 0;
};

/// A node of the quadtree on one of the grid's squares. It holds the lattice nodes from (i,j) to
/// (i+span, j+span) *inclusive*, as far as the square reaches. Neighbouring patches thus share
/// their borders, and seams and poles need no special case.
struct Patch {
    static constexpr int leaf_span = 16;

    int square = 0;
    int i = 0;
    int j = 0;
    /// A power of two.
    int span = leaf_span;

    static int root_span(const Grid& grid) {
        return std::max<int>(leaf_span, std::bit_ceil(static_cast<unsigned>(grid.n())));
    }
    int last_i(const Grid& grid) const { return std::min(i + span, grid.n()); }
    int last_j(const Grid& grid) const { return std::min(j + span, grid.n()); }

    /// The centres of its corner cells; the first and the last are opposite.
    std::array<glm::dvec3, 4> corners(const Grid& grid) const {
        const auto centre = [&](int column, int row) {
            return grid.centre(grid.cell(Node{square, column, row}));
        };
        return {centre(i, j), centre(last_i(grid), j), centre(i, last_j(grid)),
                centre(last_i(grid), last_j(grid))};
    }

    /// Holds its cells whole.
    Cone cone(const Grid& grid) const {
        const std::array<glm::dvec3, 4> points = corners(grid);
        const glm::dvec3 axis = normalize(points[0] + points[1] + points[2] + points[3]);
        double least_cosine = 1;
        for (const glm::dvec3& corner : points) {
            least_cosine = std::min(least_cosine, dot(axis, corner));
        }
        return {axis, std::acos(least_cosine) + 0.7 * grid.cell_width_rad()};
    }

    template <class Visit>
    void for_each_node(const Grid& grid, Visit visit) const {
        for (int row = j; row <= last_j(grid); ++row) {
            for (int column = i; column <= last_i(grid); ++column) {
                visit(Node{square, column, row});
            }
        }
    }

    template <class Visit>
    void for_each_child(const Grid& grid, Visit visit) const {
        const int half = span / 2;
        for (int row = j; row < last_j(grid); row += half) {
            for (int column = i; column < last_i(grid); column += half) {
                visit(Patch{square, column, row, half});
            }
        }
    }

    friend auto operator<=>(const Patch&, const Patch&) = default;
};

} // namespace hexplanet
