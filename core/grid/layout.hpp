#pragma once

// Where a lattice node lies on the sphere.

#include "grid/icosahedron.hpp"
#include "vectors/kernel.hpp"

namespace hexplanet::layout {

/// What the grid's kernels are written for. A vector holds half as many doubles.
constexpr LaneCounts grid_lanes{.fewest = 4, .most = 8};

/// A vector in space, or one in each lane. Unlike glm's, its arithmetic cannot be swapped at link
/// time for a copy that was compiled with fused multiply-add.
template <class Real>
struct Xyz {
    Real x, y, z;
};

template <class Real>
HEXPLANET_KERNEL Xyz<Real> operator+(const Xyz<Real>& a, const Xyz<Real>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <class Real>
HEXPLANET_KERNEL Xyz<Real> operator-(const Xyz<Real>& a, const Xyz<Real>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class Real>
HEXPLANET_KERNEL Real dot(const Xyz<Real>& a, const Xyz<Real>& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class Real>
HEXPLANET_KERNEL Xyz<Real> cross(const Xyz<Real>& a, const Xyz<Real>& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class Real>
HEXPLANET_KERNEL Xyz<Real> normalised(const Xyz<Real>& v) {
    const Real scale = 1.0 / lanes::sqrt(dot(v, v));
    return {v.x * scale, v.y * scale, v.z * scale};
}

inline Xyz<double> to_xyz(const glm::dvec3& v) {
    return {v.x, v.y, v.z};
}

inline glm::dvec3 to_glm(const Xyz<double>& v) {
    return {v.x, v.y, v.z};
}

/// The even layout's weight for barycentric coordinate b, given the product of all three.
template <class Real>
HEXPLANET_KERNEL Real even_weight(Real b, Real product) {
    const Real rest = 1.0 - b;
    return b * (1.0 + rest * (0.4555 - 0.1698 * rest)) + 0.3385 * product;
}

/// The centre of node (i,j) of a square. The lanes may lie on either side of its diagonal.
template <class Real>
HEXPLANET_KERNEL Xyz<Real> node_centre(const Grid& grid, int square, Real i, Real j) {
    using icosahedron::faces;
    using icosahedron::vertices;
    const double n = grid.n();
    const double step = 1 / n;
    const Real low = lanes::min(i, j);
    const Real high = lanes::max(i, j);
    Real w0 = (n - high) * step;
    Real w1 = (high - low) * step;
    Real w2 = low * step;
    if (grid.layout() == Layout::even) {
        const Real product = w0 * w1 * w2;
        w0 = even_weight(w0, product);
        w1 = even_weight(w1, product);
        w2 = even_weight(w2, product);
    }
    const auto& v0 = vertices[faces[2 * square][0]];
    const auto& v2 = vertices[faces[2 * square][2]];
    Xyz<Real> v1{};
    if constexpr (std::is_arithmetic_v<Real>) {
        const auto& side = vertices[faces[2 * square + int{j > i}][1]];
        v1 = {side[0], side[1], side[2]};
    } else {
        const auto& below = vertices[faces[2 * square][1]];
        const auto& above = vertices[faces[2 * square + 1][1]];
        const auto is_above = j > i;
        v1 = {is_above ? above[0] - Real{} : below[0] - Real{},
              is_above ? above[1] - Real{} : below[1] - Real{},
              is_above ? above[2] - Real{} : below[2] - Real{}};
    }
    return normalised(Xyz<Real>{w0 * v0[0] + w1 * v1.x + w2 * v2[0],
                                w0 * v0[1] + w1 * v1.y + w2 * v2[1],
                                w0 * v0[2] + w1 * v1.z + w2 * v2[2]});
}

} // namespace hexplanet::layout
