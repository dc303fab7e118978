#include "grid/angles.hpp"
#include "grid/layout.hpp"

#include <stdexcept>
#include <string>

namespace hexplanet {
namespace {

using namespace layout;

constexpr double tie_rad = 1e-12;

/// Walks from a nearby cell to the one whose polygon contains the unit vector.
Cell settle(const Grid& grid, Cell cell, const Xyz<double>& point) {
    while (true) {
        const Around<Cell> ring = grid.neighbours(cell);
        const Around<glm::dvec3> corners = grid.corners(cell);
        Cell lowest = cell;
        Cell beyond = cell;
        double worst_rad = -1e-15;
        for (std::size_t k = 0; k < ring.size(); ++k) {
            const Xyz from = to_xyz(corners[k]);
            const Xyz to = to_xyz(corners[(k + 1) % ring.size()]);
            const double inside_rad = dot(point - from, normalised(cross(from, to - from)));
            if (inside_rad < worst_rad) {
                worst_rad = inside_rad;
                beyond = ring[k];
            }
            if (inside_rad <= tie_rad) {
                lowest = std::min(lowest, ring[k]);
            }
        }
        if (beyond == cell) {
            return lowest;
        }
        cell = beyond;
    }
}

Cell guess(const Grid& grid, const Xyz<double>& point) {
    const auto vertex = [](int face, int k) {
        const auto& v = icosahedron::vertices[icosahedron::faces[face][k % 3]];
        return Xyz<double>{v[0], v[1], v[2]};
    };
    int face = 0;
    double nearest = 0;
    for (int f = 0; f < icosahedron::face_count; ++f) {
        const double nearness = dot(point, vertex(f, 0) + vertex(f, 1) + vertex(f, 2));
        if (nearness > nearest) {
            nearest = nearness;
            face = f;
        }
    }
    glm::dvec3 g;
    for (int k = 0; k < 3; ++k) {
        g[k] = dot(point, cross(vertex(face, k + 1), vertex(face, k + 2)));
    }
    g /= g.x + g.y + g.z;
    glm::dvec3 b = g;
    for (int round = 0; round < 4 && grid.layout() == Layout::even; ++round) {
        const glm::dvec3 w = even_weight(b, glm::dvec3(b.x * b.y * b.z));
        b += g - w / (w.x + w.y + w.z);
    }
    const int high = std::clamp<int>(std::lround((b.y + b.z) * grid.n()), 0, grid.n());
    const int low = std::clamp<int>(std::lround(b.z * grid.n()), 0, grid.n());
    return grid.cell(face % 2 == 0 ? Node{face / 2, high, low} : Node{face / 2, low, high});
}

} // namespace

Cell Grid::cell_at(LatLon place) const {
    return cell_at(to_direction(place));
}

Cell Grid::cell_at(const glm::dvec3& direction) const {
    const Xyz point = normalised(to_xyz(angles::rescaled(direction)));
    return settle(*this, guess(*this, point), point);
}

void Grid::cells_at(std::span<const LatLon> places, std::span<Cell> cells) const {
    if (places.size() != cells.size()) {
        throw std::invalid_argument("cells_at was given " + std::to_string(places.size()) +
                                    " places and room for " + std::to_string(cells.size()) +
                                    " cells; pass spans of one size");
    }
    for (std::size_t k = 0; k < places.size(); ++k) {
        cells[k] = cell_at(places[k]);
    }
}

} // namespace hexplanet
