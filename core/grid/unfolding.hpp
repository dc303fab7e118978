#pragma once

#include "grid/icosahedron.hpp"

#include <cstdint>

namespace hexplanet::icosahedron {

/// A point of the flat triangle lattice, whose unit steps are `steps`.
struct PlanePoint {
    int x = 0;
    int y = 0;
};

/// A face laid in the plane: where its three vertices lie, in units of N.
struct LaidFace {
    std::int8_t face = 0;
    std::array<std::array<std::int8_t, 2>, 3> corners{};

    constexpr PlanePoint place(const std::array<int, 3>& shares) const {
        PlanePoint point;
        for (int k = 0; k < 3; ++k) {
            point.x += shares[k] * corners[k][0];
            point.y += shares[k] * corners[k][1];
        }
        return point;
    }
};

/// A shortest chain of faces, each sharing an edge with the last, laid flat.
struct Unfolding {
    std::array<LaidFace, 6> chain{};
    std::int8_t length = 0;
};

/// The shortest way between two cells: a straight line in the plane of an unfolding, whose laid
/// faces turn the points along it back into cells.
struct Crossing {
    const Unfolding* unfolding = nullptr;
    PlanePoint from;
    PlanePoint to;
    int step_count = 0;
};

Crossing shortest_crossing(const FacePoint& from, const FacePoint& to);

} // namespace hexplanet::icosahedron
