#pragma once

// The quick half of locating: pick the face, invert the layout and round to the lattice, in single
// precision and without branches. It settles every point that is well inside a cell.

#include "grid/angles.hpp"
#include "grid/icosahedron.hpp"
#include "vectors/lanes.hpp"

namespace hexplanet::estimate {

/// A direction seen from wedge k, the lune between longitudes 36°·k and 36°·(k+1), −10 ≤ k ≤ 10.
/// The axes are those of the middle of the wedge, on the equator.
template <class Real>
struct InWedge {
    Real wedge, out, east, north;
};

/// The nearest node, and how far inside its lattice hexagon the point is: from 0 on the border to
/// 1 at the node. The clearance is 0 on the icosahedron's edges, where hexagons are folded.
template <class Real>
struct Estimate {
    Real square, i, j, clearance;
};

/// The clearance above which an estimate is right. True edges stray from the lattice hexagon's by
/// a share of a cell that falls with N, while rounding and the fitted inverse add a fixed angle.
/// Each term is over twice the worst case found on cell edges.
inline float safe_clearance(const Grid& grid) {
    const auto n = static_cast<float>(grid.n());
    return 0.5F / n + 6e-6F * n;
}

/// For latitudes within ±90° and longitudes within ±360°.
template <class Real>
HEXPLANET_KERNEL InWedge<Real> in_wedge(Real lat_deg, Real lon_deg) {
    constexpr auto radians_per_degree = static_cast<float>(angles::radians_per_degree);
    const Real wedge = lanes::round(lon_deg * (1.0F / 36) - 0.5F);
    const Real lon = (lon_deg - (wedge * 36.0F + 18.0F)) * radians_per_degree;
    const Real lat = lat_deg * radians_per_degree;
    const Real cos_lat = lanes::polynomial(lat * lat, angles::taylor_series<float, 7>(0));
    return {wedge, cos_lat * lanes::polynomial(lon * lon, angles::taylor_series<float, 4>(0)),
            cos_lat * lon * lanes::polynomial(lon * lon, angles::taylor_series<float, 3>(1)),
            lat * lanes::polynomial(lat * lat, angles::taylor_series<float, 6>(1))};
}

/// For a vector of any length.
template <class Real>
HEXPLANET_KERNEL InWedge<Real> in_wedge(Real x, Real y, Real z) {
    using icosahedron::cos_36, icosahedron::cos_72, icosahedron::sin_36, icosahedron::sin_72;
    // Fold the globe onto longitudes 0° to 90°, which hold two wedges and half of a third.
    const Real u = lanes::abs(x);
    const Real v = lanes::abs(z);
    const auto past_36 = v * float(cos_36) > u * float(sin_36);
    const auto past_72 = v * float(cos_72) > u * float(sin_72);
    const auto by_wedge = [&](double first, double second, double third) HEXPLANET_INLINE {
        return past_72 ? Real{} + float(third)
                       : (past_36 ? Real{} + float(second) : Real{} + float(first));
    };
    const Real cos = by_wedge(sin_72, sin_36, 0);
    const Real sin = by_wedge(cos_72, cos_36, 1);
    Real wedge = by_wedge(0, 1, 2);
    Real east = v * cos - u * sin;
    wedge = x < 0.0F ? 4.0F - wedge : wedge;
    east = x < 0.0F ? -east : east;
    return {z > 0.0F ? -1.0F - wedge : wedge, u * cos + v * sin, z > 0.0F ? -east : east, y};
}

/// A face as its square and its side of the diagonal, and barycentric coordinates on it.
template <class Real>
struct OnFace {
    Real square;
    decltype(Real{} < Real{}) above_diagonal;
    Real low, side, high;
};

/// Where the ray meets the icosahedron.
template <class Real>
HEXPLANET_KERNEL OnFace<Real> project(const InWedge<Real>& p) {
    // A mirror makes odd wedges even, and a half turn about the middle of the wedge then leaves
    // two faces: the one on vertices k−1, k and k+1, and the polar one above it.
    const auto odd = lanes::round(p.wedge * 0.5F) * 2.0F != p.wedge;
    const Real up = odd ? -p.north : p.north;
    // The weights of `far` (k−1), `apex` (k) and `near` (k+1) come from inverting their matrix.
    constexpr auto inverse_phi = static_cast<float>(1 / std::numbers::phi);
    constexpr auto sin_36 = static_cast<float>(icosahedron::sin_36);
    constexpr auto cos_36 = static_cast<float>(icosahedron::cos_36);
    const Real signed_far = inverse_phi * up - p.east;
    const auto turned = signed_far < 0.0F;
    const Real east = turned ? -p.east : p.east;
    const Real north = turned ? -up : up;
    Real far = lanes::abs(signed_far);
    Real near = sin_36 * p.out + cos_36 * east + inverse_phi * north;
    const Real apex = sin_36 * p.out - (1 - cos_36) * east - north;

    // The apexes of two adjacent faces sum to (near + far) / φ.
    const auto polar = apex < 0.0F;
    const Real shift = lanes::min(apex, Real{}) * inverse_phi;
    far += shift;
    near += shift;
    const Real side = lanes::abs(apex);
    const Real scale = 1.0F / (far + near + side);

    Real square = turned ? p.wedge : p.wedge - 1.0F;
    square -= 10.0F * lanes::round(square * 0.1F - 0.45F);
    const auto northern = odd == turned;
    return {square, northern == polar, (turned ? near : far) * scale, side * scale,
            (turned ? far : near) * scale};
}

/// Turns the even layout's weights g, which sum to 1, back into barycentric coordinates.
///
/// A map that treats the vertices alike and keeps the edges has the form
/// b = g + g·((g − Σg²)·P + (g² − Σg³)·Q), with P and Q functions of e = g₀g₁ + g₁g₂ + g₂g₀ and
/// q = g₀g₁g₂. These polynomials are a least-squares fit over the face.
template <class Real>
HEXPLANET_KERNEL void invert_even(Real& g0, Real& g1, Real& g2) {
    using lanes::polynomial;
    const Real e = g0 * g1 + (g0 + g1) * g2;
    const Real q = g0 * g1 * g2;
    const Real fit_p =
        polynomial(e, std::array{0.21197821F, 0.20431251F, -0.11735624F, 0.66146108F}) +
        q * polynomial(e, std::array{-0.0056884548F, 0.029714552F});
    const Real fit_q =
        polynomial(e, std::array{0.010149669F, -0.037787302F, 0.22604588F, -0.43692290F}) +
        q * polynomial(e, std::array{-0.0073022751F, 0.12304765F});
    const Real base = (1.0F - 2.0F * e) * fit_p + (1.0F + 3.0F * (q - e)) * fit_q;
    g0 += g0 * (g0 * (fit_p + g0 * fit_q) - base);
    g2 += g2 * (g2 * (fit_p + g2 * fit_q) - base);
    g1 = 1.0F - g0 - g2;
}

template <class Real>
HEXPLANET_KERNEL Estimate<Real> nearest_node(const Grid& grid, const InWedge<Real>& point) {
    using lanes::max;
    using lanes::min;
    OnFace<Real> b = project(point);
    if (grid.layout() == Layout::even) {
        invert_even(b.low, b.side, b.high);
    }
    // Round all three; then the one that moved most makes up the sum.
    const auto n = static_cast<float>(grid.n());
    const Real x = b.low * n;
    const Real z = b.high * n;
    const Real y = n - x - z;
    const Real round_x = lanes::round(x);
    const Real round_y = lanes::round(y);
    const Real round_z = lanes::round(z);
    const Real moved_x = lanes::abs(x - round_x);
    const Real moved_y = lanes::abs(y - round_y);
    const Real moved_z = lanes::abs(z - round_z);
    const Real excess = round_x + round_y + round_z - n;
    const Real low = round_x - (moved_x > max(moved_y, moved_z) ? excess : Real{});
    const Real high = round_z - (moved_z > max(moved_x, moved_y) ? excess : Real{});
    const Real side = n - low - high;

    const Real dx = x - low;
    const Real dy = y - side;
    const Real dz = z - high;
    const Real clearance = 1.0F - (max(max(dx, dy), dz) - min(min(dx, dy), dz));
    return {b.square, b.above_diagonal ? high : n - low, b.above_diagonal ? n - low : high,
            min(clearance, min(min(low, side), high))};
}

} // namespace hexplanet::estimate
