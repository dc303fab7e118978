#pragma once

#include "grid/icosahedron.hpp"

#include <cstdint>
#include <cstdlib>
#include <span>

namespace hexplanet::icosahedron {

/// A point of the flat triangle lattice, whose unit steps are `steps`.
struct PlanePoint {
    int x = 0;
    int y = 0;

    friend constexpr PlanePoint operator-(PlanePoint a, PlanePoint b) {
        return {a.x - b.x, a.y - b.y};
    }
};

inline int step_count(PlanePoint offset) {
    // The largest of the three is half their sum, which needs no branch.
    return (std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.x - offset.y)) / 2;
}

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

    /// The first face has its vertices at (0,0), (N,0) and (N,N).
    const LaidFace& first() const { return chain[0]; }
    const LaidFace& last() const { return chain[length - 1]; }
};

/// Opposite faces have six shortest chains between them; the others have one or two.
constexpr int max_unfoldings = 6;

/// The distance between two cells is the least that any of these gives.
std::span<const Unfolding> unfoldings_between(int first_face, int last_face);

} // namespace hexplanet::icosahedron
