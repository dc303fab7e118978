// From a point to its cell: an estimate, checked against the polygon only when it is in doubt.
#include "grid/estimate.hpp"
#include "grid/layout.hpp"

#include <cstring>
#include <stdexcept>
#include <string>

namespace hexplanet {
namespace {

using namespace layout;
using estimate::Estimate;

/// One point is estimated in a vector too, which chooses without mispredicted branches.
constexpr int narrow = 4;
using Narrow = lanes::Vector<float, narrow>;

constexpr double tie_rad = 1e-12;
/// Above the rounding error of an edge test, so that a walk never turns back.
constexpr double noise_rad = 1e-15;

/// Walks from a nearby cell to the one whose polygon contains the unit vector.
Cell settle(const Grid& grid, Cell cell, const Xyz<double>& point) {
    while (true) {
        const Around<Cell> ring = grid.neighbours(cell);
        const Around<glm::dvec3> corners = grid.corners(cell);
        Cell lowest = cell;
        Cell beyond = cell;
        for (std::size_t next = 0, k = ring.size() - 1; next < ring.size(); k = next++) {
            // Differences keep the precision that products of near-parallel vectors would lose.
            const Xyz from = to_xyz(corners[k]);
            const Xyz inwards = cross(from, to_xyz(corners[next]) - from);
            const double inside = dot(point - from, inwards);
            if (inside > tie_rad) {
                continue; // `inwards` is shorter than 1.
            }
            const double inside_rad = inside / std::sqrt(dot(inwards, inwards));
            if (inside_rad < -noise_rad) {
                beyond = ring[k];
            } else if (inside_rad <= tie_rad) {
                lowest = std::min(lowest, ring[k]);
            }
        }
        if (beyond == cell) {
            return lowest;
        }
        cell = beyond;
    }
}

template <class Real>
HEXPLANET_KERNEL Cell settle(const Grid& grid, const Estimate<Real>& near, int lane,
                             const glm::dvec3& direction) {
    const auto clamped = [&](float x) { return std::clamp(static_cast<int>(x), 0, grid.n()); };
    const Node node{static_cast<int>(near.square[lane]), clamped(near.i[lane]),
                    clamped(near.j[lane])};
    return settle(grid, grid.cell(node), normalised(to_xyz(direction)));
}

/// The ids of estimates inside faces. They can pass 2³¹, so the last step is unsigned.
template <class Real>
HEXPLANET_KERNEL auto ids_of(const Grid& grid, const Estimate<Real>& near) {
    using Signed = lanes::Vector<std::int32_t, lanes::width<Real>>;
    using Unsigned = lanes::Vector<std::uint32_t, lanes::width<Real>>;
    const Real row = near.square * static_cast<float>(grid.n()) + near.j;
    return Unsigned(__builtin_convertvector(row, Signed)) * static_cast<std::uint32_t>(grid.n()) +
           Unsigned(__builtin_convertvector(near.i, Signed));
}

HEXPLANET_KERNEL estimate::InWedge<Narrow> in_wedge(const Xyz<double>& v) {
    using icosahedron::ring_radius;
    using icosahedron::vertices;
    int wedge = 0;
    for (int k = 1; k < 5; ++k) {
        wedge += int{std::abs(v.z) * vertices[k][0] + v.x * vertices[k][2] > 0};
    }
    wedge += int{v.z > 0} * (9 - 2 * wedge);
    // The middle of the wedge is half-way between the vertices on its sides.
    constexpr double to_unit = 1 / (2 * ring_radius * icosahedron::sin_72);
    const double x = (vertices[wedge][0] + vertices[(wedge + 1) % 10][0]) * to_unit;
    const double z = (vertices[wedge][2] + vertices[(wedge + 1) % 10][2]) * to_unit;
    const auto spread = [](double number) { return Narrow{} + static_cast<float>(number); };
    return {spread(wedge), spread(v.x * x + v.z * z), spread(v.x * z - v.z * x), spread(v.y)};
}

/// Locates `count` places. The grid is a copy so that writing cells cannot seem to change it.
template <int width, int count>
HEXPLANET_KERNEL void locate(const Grid grid, float safe_clearance, const LatLon* places,
                             Cell* cells) {
    using Real = lanes::Vector<float, width>;
    Real lat = lanes::from<Real>([&](int k) { return static_cast<float>(places[k % count].lat); });
    Real lon = lanes::from<Real>([&](int k) { return static_cast<float>(places[k % count].lon); });
    // Poles, NaN and longitudes of more than a turn are left to to_direction().
    const auto ordinary = (lanes::abs(lat) < 90.0F) & (lanes::abs(lon) <= 360.0F);
    lat = ordinary ? lat : Real{};
    lon = ordinary ? lon : Real{};

    const Estimate<Real> near = estimate::nearest_node(grid, estimate::in_wedge(lat, lon));
    const auto ids = ids_of(grid, near);
    std::memcpy(static_cast<void*>(cells), &ids, count * sizeof(Cell));
    const auto sure = ordinary & (near.clearance > safe_clearance);
    if (lanes::all(sure)) [[likely]] {
        return;
    }
    for (int k = 0; k < count; ++k) {
        if (!ordinary[k]) {
            cells[k] = grid.cell_at(to_direction(places[k]));
        } else if (!sure[k]) {
            cells[k] = settle(grid, near, k, to_direction(places[k]));
        }
    }
}

} // namespace

Cell Grid::cell_at(const glm::dvec3& direction) const {
    const glm::dvec3 scaled = angles::rescaled(direction);
    Cell cell;
    run_kernel<grid_lanes>([&](auto) HEXPLANET_INLINE {
        const Estimate<Narrow> near = estimate::nearest_node(*this, in_wedge(to_xyz(scaled)));
        const bool sure = near.clearance[0] > estimate::safe_clearance(*this);
        cell = sure ? Cell{ids_of(*this, near)[0]} : settle(*this, near, 0, scaled);
    });
    return cell;
}

Cell Grid::cell_at(LatLon place) const {
    Cell cell;
    // No wider, but with blends and three operands where the processor has them.
    run_kernel<grid_lanes>([&](auto) HEXPLANET_INLINE {
        locate<narrow, 1>(*this, estimate::safe_clearance(*this), &place, &cell);
    });
    return cell;
}

void Grid::cells_at(std::span<const LatLon> places, std::span<Cell> cells) const {
    if (places.size() != cells.size()) {
        throw std::invalid_argument("cells_at was given " + std::to_string(places.size()) +
                                    " places and room for " + std::to_string(cells.size()) +
                                    " cells; pass spans of one size");
    }
    const float safe_clearance = estimate::safe_clearance(*this);
    std::size_t done = 0;
    run_kernel<grid_lanes>([&]<class L>(L) HEXPLANET_INLINE {
        constexpr int width = L::count;
        for (; done + width <= places.size(); done += width) {
            locate<width, width>(*this, safe_clearance, &places[done], &cells[done]);
        }
    });
    for (; done < places.size(); ++done) {
        cells[done] = cell_at(places[done]);
    }
}

} // namespace hexplanet
