#pragma once

#include "mesh/look/relief.hpp"
#include "mesh/surface/surface.hpp"

#include <glm/glm.hpp>

namespace hexplanet {

/// A short list that needs no allocation.
template <class T, std::size_t Capacity>
class Few {
public:
    void push_back(const T& item) { items_[count_++] = item; }
    std::size_t size() const { return count_; }
    const T& operator[](std::size_t k) const { return items_[k]; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + count_; }

private:
    std::array<T, Capacity> items_;
    std::size_t count_ = 0;
};

/// A vertex of a prism. Its level is kept apart so that the relief can be applied later.
struct PrismPoint {
    /// Where it lies at level 0.
    glm::dvec3 base;
    int level_m;
    /// Its place on the way round the cell: k at corner k, and a fraction along edge k.
    float turn;

    glm::dvec3 position(Relief relief) const { return base * relief.radius_at(level_m); }
};

/// The face between a cell's top and a lower neighbour's, counter-clockwise from outside.
struct Wall {
    int edge;
    /// Down one side, then up the other. The first `down_count` are the first side.
    Few<PrismPoint, 6> points;
    int down_count;

    /// Calls `visit` with three indices into `points` for each triangle.
    template <class Visit>
    void for_each_triangle(Visit visit) const {
        const int last = static_cast<int>(points.size()) - 1;
        for (int k = 0; k + 1 < down_count; ++k) {
            visit(last, k, k + 1);
        }
        for (int k = down_count; k < last; ++k) {
            visit(down_count - 1, k, k + 1);
        }
    }
};

/// One cell's share of the planet's closed surface. Vertices that cells share are bit-identical.
struct Prism {
    glm::dvec3 centre;
    Around<Cell> neighbours;
    Around<glm::dvec3> corners;
    /// The middle of the top.
    PrismPoint middle;
    /// The top's outline: the corners, and the points where a neighbour's edge crosses it.
    Few<PrismPoint, 12> rim;
    Few<Wall, 6> walls;

    /// The top's vertex at a corner; the count of corners is the first again.
    PrismPoint corner(int k) const;
    /// The unit normal of the wall on an edge.
    glm::dvec3 outward(int edge) const;
};

/// Whether tops are exact planes, so that the prisms' shape depends on the relief. On finer grids
/// the corners stay at the cell's radius, and any relief above 0 gives the same prisms.
inline bool has_exact_planes(const Grid& grid) {
    return grid.n() <= 16;
}

/// The distance of the middle of a cell's top from the planet's centre, at level 0.
double plane_distance(const Grid& grid, Cell cell);

Prism build_prism(const Surface& surface, Relief relief, Cell cell);

/// The lie of the land about a cell, from its neighbours' true levels.
glm::dvec3 uphill_m_per_rad(const Planet& planet, Cell cell, const Prism& prism);

} // namespace hexplanet
