#pragma once

#include <hexplanet/grid.hpp>

#include <algorithm>
#include <array>
#include <numbers>

namespace hexplanet::icosahedron {

constexpr int face_count = 20;

/// Vertices 0 to 9 zigzag eastwards around the equator, 36° apart, the even ones in the south.
constexpr int south = 10;
constexpr int north = 11;

constexpr double ring_height = 0.44721359549995793928; // 1/√5
constexpr double ring_radius = 2 * ring_height;
constexpr double cos_36 = std::numbers::phi / 2;
constexpr double sin_36 = 0.58778525229247312917;
constexpr double cos_72 = 0.30901699437494742410;
constexpr double sin_72 = 0.95105651629515357212;

constexpr std::array<std::array<double, 3>, 12> vertices{{
    {ring_radius, -ring_height, 0},
    {ring_radius * cos_36, ring_height, -ring_radius* sin_36},
    {ring_radius * cos_72, -ring_height, -ring_radius* sin_72},
    {-ring_radius * cos_72, ring_height, -ring_radius* sin_72},
    {-ring_radius * cos_36, -ring_height, -ring_radius* sin_36},
    {-ring_radius, ring_height, 0},
    {-ring_radius * cos_36, -ring_height, ring_radius* sin_36},
    {-ring_radius * cos_72, ring_height, ring_radius* sin_72},
    {ring_radius * cos_72, -ring_height, ring_radius* sin_72},
    {ring_radius * cos_36, ring_height, ring_radius* sin_36},
    {0, -1, 0},
    {0, 1, 0},
}};

/// Each face's vertices: its square's low corner, side corner and high corner. Face 2q is the
/// half of square q where j ≤ i, and face 2q+1 the other.
constexpr auto faces = [] {
    std::array<std::array<int, 3>, face_count> result{};
    for (int square = 0; square < Grid::square_count; ++square) {
        const int middle = (square + 1) % 10;
        const int high = (square + 2) % 10;
        const bool northern = square % 2 == 1;
        result[2 * square] = {square, northern ? middle : south, high};
        result[2 * square + 1] = {square, northern ? north : middle, high};
    }
    return result;
}();

/// A node as its face, and as N times its barycentric coordinates on that face's vertices.
struct FacePoint {
    int face = 0;
    std::array<int, 3> shares{};
};

constexpr FacePoint face_point(Node node, int n) {
    const int low = std::min(node.i, node.j);
    const int high = std::max(node.i, node.j);
    return {2 * node.square + (node.j > node.i ? 1 : 0), {n - high, high - low, low}};
}

constexpr Node node_of(const FacePoint& point) {
    const int low = point.shares[2];
    const int high = point.shares[1] + low;
    return point.face % 2 == 0 ? Node{point.face / 2, high, low} : Node{point.face / 2, low, high};
}

/// The node of a valid cell in the square that owns it; the poles are given to sheet 0.
constexpr Node node_of(Cell cell, int n) {
    const auto side = static_cast<std::uint32_t>(n);
    const std::uint32_t row = cell.id / side;
    if (row >= Grid::square_count * side) [[unlikely]] {
        return cell.id == Grid::square_count * side * side ? Node{0, n, 0} : Node{1, 0, n};
    }
    return {static_cast<int>(row / side), static_cast<int>(cell.id % side),
            static_cast<int>(row % side)};
}

/// The id at a node that its square owns: one with i and j below N.
constexpr std::uint32_t owned_id(Node node, int n) {
    return static_cast<std::uint32_t>(node.square * n + node.j) * n + node.i;
}

} // namespace hexplanet::icosahedron
