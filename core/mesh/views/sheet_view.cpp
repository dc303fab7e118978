#include "mesh/views/sheet_view.hpp"

#include "grid/icosahedron.hpp"
#include "mesh/patches/distant_patch.hpp"

#include <numbers>

namespace hexplanet {
namespace {

/// The edge of a flat face with a twentieth of the unit sphere's area.
constexpr double edge = 1.2046;
constexpr double sin_60 = std::numbers::sqrt3 / 2;

glm::dmat3 turn_east(double angle_rad) {
    return glm::mat3_cast(glm::angleAxis(angle_rad, glm::dvec3(0, 1, 0)));
}

Spot placed(const SquarePlacement& placement, const glm::dvec3& direction, glm::dvec2 lattice) {
    const glm::dvec3 round = placement.from_base * direction;
    return {round + placement.from_lattice * glm::dvec3(lattice, 1),
            normalize(round + placement.flat_up)};
}

} // namespace

Node home_node(const Grid& grid, Cell cell) {
    return icosahedron::node_of(cell, grid.n());
}

SheetView::SheetView(const Scene& scene) : UnfoldedView(scene) {
    if (!scene.style.is_flat()) {
        const auto [position, up] = spot(scene.camera.anchor);
        turn_ = glm::mat3_cast(inverse(facing(to_lat_lon(up))));
        move_ = glm::dvec3(flatness() * glm::dvec2(position), 1) - turn_ * position;
    }
}

double SheetView::edge_error(const MeshPoint& a, const MeshPoint& b,
                             const MeshPoint& middle) const {
    return distance(middle.base, 0.5 * (a.base + b.base));
}

double SheetView::pitch() const {
    // Rectangles stand apart, with room for their axes and for the cells that overhang them.
    return edge * (1 + squareness() * std::max(0.3 + 0.3 / grid().n(), 1.6 / grid().n()));
}

SquarePlacement SheetView::placement(int square) const {
    const int t = square / 2;
    const int from_middle = t - 2;
    const double flat = flatness();
    const glm::dvec3 r_axis = edge * mix(glm::dvec3(0.5, -sin_60, 0), {1, 0, 0}, squareness());
    const glm::dvec3 s_axis = edge * mix(glm::dvec3(0.5, sin_60, 0), {0, 1, 0}, squareness());
    // The sheet's middle, (N/2, N), lies on the equator at 54° + 72°·t.
    const glm::dvec3 first_node = -0.5 * r_axis - (square % 2 == 0 ? s_axis : glm::dvec3(0));
    const glm::dmat3 to_front = glm::mat3_cast(inverse(facing({0, 54. + 72 * t})));

    const double ring_rad = glm::radians(72.) * from_middle * (1 - flat);
    const double along_ring = from_middle * std::lerp(glm::radians(72.), pitch(), flat);
    const glm::dvec3 on_ring =
        std::abs(ring_rad) < 1e-9
            ? glm::dvec3(along_ring, 0, 1)
            : glm::dvec3(std::sin(ring_rad), 0, std::cos(ring_rad) - 1) * (along_ring / ring_rad) +
                  glm::dvec3(0, 0, 1);
    const glm::dmat3 turn = turn_ * turn_east(ring_rad);
    const double per_step = flat / grid().n();
    return {.from_base = turn * to_front * (1 - flat),
            .from_lattice = {turn * r_axis * per_step, turn * s_axis * per_step,
                             move_ + turn_ * on_ring +
                                 turn * (flat * first_node - glm::dvec3(0, 0, 1 - flat))},
            .flat_up = turn[2] * flat,
            .guest_presence = std::min(4 * (1 - flat), 1.)};
}

glm::dvec3 SheetView::place(const PatchVertex& vertex, int square) const {
    return placed(placement(square), vertex.base, vertex.lattice()).position;
}

std::optional<Sighting> SheetView::sight(const Patch& patch) const {
    const SquarePlacement square = placement(patch.square);
    const auto [axis, spread_rad] = patch.cone(grid());
    const glm::dvec2 first(patch.i, patch.j);
    const glm::dvec2 last(patch.last_i(grid()), patch.last_j(grid()));
    const double flat_reach = 0.5 * (last.x - first.x + last.y - first.y + 2) * edge / grid().n();
    const Sphere bounds{placed(square, axis, 0.5 * (first + last)).position,
                        std::lerp(spread_rad, flat_reach, flatness())};
    if (!lens_.may_see(bounds)) {
        return std::nullopt;
    }
    return Sighting{bounds, lens_.eye().z - std::min(1., bounds.centre.z + bounds.radius)};
}

glm::dvec2 SheetView::half_extent() const {
    const glm::dvec2 sheet = mix(glm::dvec2(0.75, 1.5 * sin_60), {0.5, 1}, squareness());
    const double margin = 0.3 + 0.6 * edge / grid().n();
    const glm::dvec2 flat = edge * sheet + glm::dvec2(2 * pitch(), 0) + margin;
    return mix(glm::dvec2(1), flat, flatness());
}

Spot SheetView::spot(const glm::dvec3& direction) const {
    const Cell cell = grid().cell_at(direction);
    const Node node = home_node(grid(), cell);
    // Within the cell, the steps towards the inside of its square serve as axes.
    const glm::ivec2 inwards(node.i < grid().n() ? 1 : -1, node.j < grid().n() ? 1 : -1);
    const glm::dvec3 centre = grid().centre(cell);
    const glm::dmat2x3 axes(
        grid().centre(grid().cell(Node{node.square, node.i + inwards.x, node.j})) - centre,
        grid().centre(grid().cell(Node{node.square, node.i, node.j + inwards.y})) - centre);
    glm::dvec2 offset =
        inverse(transpose(axes) * axes) * ((direction - centre) * axes) * glm::dvec2(inwards);
    while (nearest_node(offset) != glm::ivec2(0)) {
        offset *= 0.95;
    }
    return placed(placement(node.square), direction, glm::dvec2(node.i, node.j) + offset);
}

std::optional<Cell> SheetView::cell_on_plane(glm::dvec2 point) const {
    const int n = grid().n();
    for (int t = 0; t < sheet_count; ++t) {
        const glm::dvec2 lattice = inverse(placement(2 * t).from_lattice) * glm::dvec3(point, 1);
        if (lattice != clamp(lattice, glm::dvec2(-1), glm::dvec2(n + 1, 2 * n + 1))) {
            continue;
        }
        const glm::ivec2 node = nearest_node(lattice);
        const bool is_pole = node == glm::ivec2(n, 0) || node == glm::ivec2(0, 2 * n);
        if ((is_pole && t == 0) || node == clamp(node, glm::ivec2(0), {n - 1, 2 * n - 1})) {
            return grid().cell(Coords{node.x, node.y, t});
        }
    }
    return std::nullopt;
}

bool SheetView::is_cut_between(glm::dvec2 from_pixel, const CellOnScreen& to,
                               std::size_t steps) const {
    constexpr double longest_step_cells = 1.6;
    return distance(from_pixel, to.pixel) >
           longest_step_cells * static_cast<double>(steps) * to.width_px;
}

} // namespace hexplanet
