#include "mesh/patches/lattice_mesher.hpp"

namespace hexplanet {
namespace {

/// Takes each lattice hexagon onto its cell's polygon, a twelfth at a time. Beyond the square it
/// stays on the border.
glm::dvec3 direction_at(const Grid& grid, int square, LatticePoint at) {
    at = clamp(at, 0, parts_per_step * grid.n());
    const glm::ivec2 low = min(at / parts_per_step, grid.n() - 1);
    const glm::ivec2 part = at - parts_per_step * low;
    const auto cell = [&](int di, int dj) {
        return grid.cell(Node{square, low.x + di, low.y + dj});
    };
    const auto [smaller, larger] = std::minmax(part.x, part.y);
    std::array nodes{std::pair(parts_per_step - larger, cell(0, 0)),
                     std::pair(larger - smaller, part.x > part.y ? cell(1, 0) : cell(0, 1)),
                     std::pair(smaller, cell(1, 1))};
    std::ranges::sort(nodes, std::greater());
    const auto [weight, nearest] = nodes[0];
    const glm::dvec3 centre = grid.centre(nearest);
    if (weight == parts_per_step) {
        return centre;
    }
    const Around<Cell> neighbours = grid.neighbours(nearest);
    const Around<glm::dvec3> corners = grid.corners(nearest);
    const std::size_t edge = std::ranges::find(neighbours, nodes[1].second) - neighbours.begin();
    const std::size_t next = (edge + 1) % corners.size();
    const glm::dvec3 corner = corners[neighbours[next] == nodes[2].second ? next : edge];
    return normalize(1. * (weight - nodes[1].first) * centre +
                     2. * (nodes[1].first - nodes[2].first) *
                         normalize(corners[edge] + corners[next]) +
                     3. * nodes[2].first * corner);
}

} // namespace

LatticeMesher::Point& LatticeMesher::point(LatticePoint at) {
    const auto [found, is_new] = points_.try_emplace(std::int64_t{at.y} * (1 << 24) + at.x);
    if (is_new) {
        const glm::dvec3 direction = direction_at(view_.scene().surface->grid(), square_, at);
        found->second = {view_.mesh_point(direction, square_), at};
    }
    return found->second;
}

LatticeMesher::Point* LatticeMesher::middle_if_astray(const Point& a, const Point& b) {
    const LatticePoint sum = a.at + b.at;
    if (sum % 2 != LatticePoint(0)) {
        return nullptr;
    }
    Point& middle = point(sum / 2);
    return view_.edge_error(a, b, middle) > tolerance_ ? &middle : nullptr;
}

void LatticeMesher::add_triangle(LatticePoint a, LatticePoint b, LatticePoint c) {
    split(point(a), point(b), point(c));
}

void LatticeMesher::split(Point& a, Point& b, Point& c) {
    // Trying the longest edge first keeps the triangles plump.
    std::array<std::array<Point*, 3>, 3> turns{{{&a, &b, &c}, {&b, &c, &a}, {&c, &a, &b}}};
    std::ranges::sort(turns, std::greater(), [](const std::array<Point*, 3>& turn) {
        const glm::dvec2 edge = turn[1]->at - turn[0]->at;
        return dot(edge, edge) - edge.x * edge.y;
    });
    for (const auto& [from, to, opposite] : turns) {
        if (Point* middle = middle_if_astray(*from, *to)) {
            split(*from, *middle, *opposite);
            split(*middle, *to, *opposite);
            return;
        }
    }
    emit(a, b, c);
}

std::uint32_t LatticeMesher::index_of(Point& point) {
    if (!point.index) {
        PatchVertex vertex = mark_.value_or(PatchVertex());
        if (!mark_) {
            vertex.node = point.at / parts_per_step;
        }
        vertex.offset = point.at - parts_per_step * LatticePoint(vertex.node);
        vertex.base = point.base;
        vertex.normal = pack_unit(point.direction);
        point.index = mesh_.next_index();
        mesh_.vertices.push_back(vertex);
    }
    return *point.index;
}

void LatticeMesher::emit(Point& a, Point& b, Point& c) {
    if (b.is_pole || c.is_pole) {
        return emit(b, c, a);
    }
    if (!a.is_pole) {
        mesh_.add_triangle(index_of(a), index_of(b), index_of(c));
        for (const auto& [from, to] : {std::pair(&a, &b), {&b, &c}, {&c, &a}}) {
            overlap_border(*from, *to);
        }
        return;
    }
    Point above_b{{a.direction, {b.base.x, a.base.y, a.base.z}}, a.at};
    Point above_c{{a.direction, {c.base.x, a.base.y, a.base.z}}, a.at};
    emit(above_b, b, c);
    emit(above_b, c, above_c);
}

void LatticeMesher::overlap_border(Point& from, Point& to) {
    const auto is_along = [&](int axis) {
        return from.at[axis] == to.at[axis] &&
               (to.at[axis] == (*overlapped_)[0][axis] || to.at[axis] == (*overlapped_)[1][axis]);
    };
    if (!overlapped_ || from.at == to.at || !(is_along(0) || is_along(1))) {
        return;
    }
    const glm::dvec2 along = normalize(glm::dvec2(to.base - from.base));
    const glm::dvec3 outwards = std::min(2 * tolerance_, 0.04) * glm::dvec3(along.y, -along.x, 0);
    Point beyond_from{{from.direction, from.base + outwards}, from.at};
    Point beyond_to{{to.direction, to.base + outwards}, to.at};
    mesh_.add_triangle(index_of(to), index_of(from), index_of(beyond_from));
    mesh_.add_triangle(index_of(to), index_of(beyond_from), index_of(beyond_to));
}

void LatticeMesher::add_small_hexagon(const Around<glm::dvec3>& corners) {
    const std::uint32_t first = mesh_.next_index();
    for (int k = 0; k < 6; ++k) {
        const LatticePoint at = parts_per_step * LatticePoint(mark_.value().node) +
                                LatticePoint(corner_offset(static_cast<float>(k)));
        Point corner{view_.mesh_point(corners[k], square_), at};
        index_of(corner);
    }
    for (std::uint32_t k = 1; k < 5; ++k) {
        mesh_.add_triangle(first, first + k, first + k + 1);
    }
}

} // namespace hexplanet
