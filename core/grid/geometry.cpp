// Centres, corners and areas.
#include "grid/angles.hpp"
#include "grid/layout.hpp"

#include <stdexcept>
#include <string>

namespace hexplanet {

using namespace layout;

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
    for (glm::dvec3& point : out) {
        point = centre(first);
        ++first.id;
    }
}

Around<glm::dvec3> Grid::corners(Cell cell) const {
    const Around<Cell> ring = neighbours(cell);
    const Xyz middle = to_xyz(centre(cell));
    std::array<Xyz<double>, 6> around{};
    for (std::size_t k = 0; k < ring.size(); ++k) {
        around[k] = to_xyz(centre(ring[k]));
    }
    Around<glm::dvec3> result{.count = ring.count};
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
