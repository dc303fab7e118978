// Centres, corners and areas.
#include "grid/angles.hpp"
#include "grid/layout.hpp"

#include <stdexcept>
#include <string>

namespace hexplanet {

using namespace layout;

namespace {

template <class Real>
HEXPLANET_KERNEL glm::dvec3 lane_of(const Xyz<Real>& v, int lane) {
    return {v.x[lane], v.y[lane], v.z[lane]};
}

/// The centres of consecutive nodes of one row.
template <int width>
HEXPLANET_KERNEL void row_centres(const Grid grid, Node first, std::span<glm::dvec3> out) {
    using Real = lanes::Vector<double, width>;
    Real i = lanes::from<Real>([&](int lane) { return static_cast<double>(first.i + lane); });
    const Real j = Real{} + static_cast<double>(first.j);
    for (std::size_t done = 0; done < out.size(); done += width, i += double{width}) {
        const Xyz<Real> centres = node_centre(grid, first.square, i, j);
#pragma GCC unroll 4
        for (int lane = 0; lane < width; ++lane) {
            if (done + lane < out.size()) {
                out[done + lane] = lane_of(centres, lane);
            }
        }
    }
}

/// The corners of a cell whose neighbours all belong to its own square.
template <int width>
HEXPLANET_KERNEL void inner_corners(const Grid grid, Node node, Around<glm::dvec3>& corners) {
    using Real = lanes::Vector<double, width>;
    // Places 0 to 5 hold the neighbours, and the rest the cell itself.
    constexpr int self = 6;
    const auto offset = [](int place, int axis) {
        return place < self ? static_cast<double>(Grid::directions[place][axis]) : 0.0;
    };
    std::array<Xyz<Real>, 8 / width> centres;
#pragma GCC unroll 4
    for (int first = 0; first < 8; first += width) {
        const Real di = lanes::from<Real>([&](int lane) { return offset(first + lane, 0); });
        const Real dj = lanes::from<Real>([&](int lane) { return offset(first + lane, 1); });
        centres[first / width] = node_centre(grid, node.square, di + static_cast<double>(node.i),
                                             dj + static_cast<double>(node.j));
    }
    // The three cells of each corner, in id order.
    static constexpr std::array<std::array<int, 3>, 6> trios{
        {{5, self, 0}, {self, 0, 1}, {self, 2, 1}, {3, self, 2}, {4, 3, self}, {4, 5, self}}};
#pragma GCC unroll 3
    for (int first = 0; first < 6; first += width) {
        const auto sum = [&](Real Xyz<Real>::*axis) HEXPLANET_INLINE {
            const auto term = [&](int k) HEXPLANET_INLINE {
                return lanes::from<Real>([&](int lane) HEXPLANET_INLINE {
                    const int place = trios[(first + lane) % 6][k];
                    return lanes::at(centres[place / width].*axis, place % width);
                });
            };
            return term(0) + term(1) + term(2);
        };
        const Xyz<Real> unit =
            normalised(Xyz<Real>{sum(&Xyz<Real>::x), sum(&Xyz<Real>::y), sum(&Xyz<Real>::z)});
        for (int lane = 0; lane < std::min(width, 6 - first); ++lane) {
            corners.items[first + lane] = lane_of(unit, lane);
        }
    }
    corners.count = 6;
}

} // namespace

glm::dvec3 Grid::centre(Cell cell) const {
    require(cell);
    if (cell >= south_pole()) [[unlikely]] {
        return {0, cell == north_pole() ? 1 : -1, 0};
    }
    const Node node = icosahedron::node_of(cell, n_);
    return to_glm(node_centre<double>(*this, node.square, node.i, node.j));
}

LatLon Grid::lat_lon(Cell cell) const {
    return angles::place_of(centre(cell));
}

void Grid::centres(Cell first, std::span<glm::dvec3> out) const {
    if (first.id > size() || out.size() > size() - first.id) {
        throw std::out_of_range(std::to_string(out.size()) + " centres from cell " +
                                std::to_string(first.id) + " run past the grid's " +
                                std::to_string(size()) + " cells; ask for fewer");
    }
    while (!out.empty()) {
        std::size_t count = 1;
        if (first >= south_pole()) {
            out[0] = centre(first);
        } else {
            const Node node = icosahedron::node_of(first, n_);
            count = std::min<std::size_t>(out.size(), n_ - node.i);
            run_kernel<grid_lanes>([&]<class L>(L) HEXPLANET_INLINE {
                row_centres<L::count / 2>(*this, node, out.first(count));
            });
        }
        first.id += count;
        out = out.subspan(count);
    }
}

Around<glm::dvec3> Grid::corners(Cell cell) const {
    require(cell);
    Around<glm::dvec3> result;
    const Node node = icosahedron::node_of(cell, n_);
    if (std::min(node.i, node.j) > 0 && std::max(node.i, node.j) < n_ - 1) [[likely]] {
        run_kernel<grid_lanes>(
            [&]<class L>(L) HEXPLANET_INLINE { inner_corners<L::count / 2>(*this, node, result); });
        return result;
    }
    const Around<Cell> ring = neighbours(cell);
    const Xyz middle = to_xyz(centre(cell));
    std::array<Xyz<double>, 6> around{};
    for (std::size_t k = 0; k < ring.size(); ++k) {
        around[k] = to_xyz(centre(ring[k]));
    }
    result.count = ring.count;
    for (std::size_t k = 0, before = ring.size() - 1; k < ring.size(); before = k++) {
        // Addition commutes, so summing in id order only means adding the highest id last.
        const Cell last = std::max({cell, ring[before], ring[k]});
        const Xyz sum = last == cell      ? around[before] + around[k] + middle
                        : last == ring[k] ? middle + around[before] + around[k]
                                          : middle + around[k] + around[before];
        result.items[k] = to_glm(normalised(sum));
    }
    return result;
}

double Grid::area(Cell cell) const {
    const Around<glm::dvec3> polygon = corners(cell);
    const Xyz a = to_xyz(polygon[0]);
    // Van Oosterom and Strackee give each triangle's half area as the argument of a complex
    // number, so one arctangent of their product serves the whole fan.
    double real = 1;
    double imaginary = 0;
    for (std::size_t k = 2; k < polygon.size(); ++k) {
        const Xyz b = to_xyz(polygon[k - 1]);
        const Xyz c = to_xyz(polygon[k]);
        const double x = 1 + dot(a, b) + dot(b, c) + dot(c, a);
        const double y = dot(a, cross(b - a, c - a));
        const double next_real = real * x - imaginary * y;
        imaginary = real * y + imaginary * x;
        real = next_real;
    }
    return 2 * angles::radians_per_degree * angles::atan2_deg(imaginary, real);
}

double Grid::cell_width_rad() const {
    const double mean_area = 4 * std::numbers::pi / static_cast<double>(size());
    return std::sqrt(mean_area * 2 / std::numbers::sqrt3);
}

} // namespace hexplanet
