#include "mesh/prism_patch.hpp"

#include "mesh/prism.hpp"
#include "mesh/skirt.hpp"

namespace hexplanet {
namespace {

/// A hexagon's corners about its node, in thirds of a step, with the first again at the end.
/// A pentagon uses five of the six sectors.
constexpr glm::vec2 corner_thirds[] = {{1, -1},  {2, 1},   {1, 2},  {-1, 1},
                                       {-2, -1}, {-1, -2}, {1, -1}, {2, 1}};

PatchVertex vertex_at(const PrismPoint& point, PatchVertex vertex) {
    const int corner = static_cast<int>(point.turn);
    const glm::vec2 thirds = mix(corner_thirds[corner], corner_thirds[corner + 1],
                                 point.turn - static_cast<float>(corner));
    vertex.base = point.base;
    vertex.level_m = static_cast<std::int16_t>(point.level_m);
    vertex.offset = thirds * (PatchVertex::offset_steps / 3);
    return vertex;
}

void add_top(PatchMesh& mesh, const Prism& prism, const PatchVertex& style) {
    const std::uint32_t first = mesh.next_index();
    for (const PrismPoint& point : prism.rim) {
        mesh.vertices.push_back(vertex_at(point, style));
    }
    if (prism.corners.size() == 6 && prism.rim.size() == 6) {
        for (const std::uint32_t k : {0, 2, 4}) {
            mesh.add_triangle(first + k, first + k + 1, first + (k + 2) % 6);
        }
        mesh.add_triangle(first, first + 2, first + 4);
        return;
    }
    PrismPoint closing = prism.rim[0];
    closing.turn = static_cast<float>(prism.corners.size());
    mesh.vertices.push_back(vertex_at(closing, style));
    const std::uint32_t middle = mesh.next_index();
    mesh.vertices.push_back(vertex_at(prism.middle, style));
    mesh.vertices.back().offset = {};
    for (std::uint32_t k = first; k + 1 < middle; ++k) {
        mesh.add_triangle(middle, k, k + 1);
    }
}

void add_walls(PatchMesh& mesh, const Prism& prism, PatchVertex style) {
    style.face = Face::wall;
    style.slope = {};
    for (const Wall& wall : prism.walls) {
        style.normal = pack_unit(prism.outward(wall.edge));
        const std::uint32_t first = mesh.next_index();
        for (const PrismPoint& point : wall.points) {
            mesh.vertices.push_back(vertex_at(point, style));
        }
        wall.for_each_triangle(
            [&](int a, int b, int c) { mesh.add_triangle(first + a, first + b, first + c); });
    }
}

glm::dvec3 uphill_m_per_rad(const Surface& surface, const Prism& prism) {
    glm::dvec3 sum(0);
    const std::size_t sides = prism.corners.size();
    for (std::size_t k = 0; k < sides; ++k) {
        const glm::dvec3 step =
            prism.corners[k] + prism.corners[(k + 1) % sides] - 2. * prism.centre;
        const double rise_m = surface.level_m(prism.neighbours[k]) - prism.middle.level_m;
        sum += step * (rise_m / dot(step, step));
    }
    return (sum - prism.centre * dot(sum, prism.centre)) / 3.;
}

PatchVertex top_style(const Surface& surface, const Prism& prism, Cell cell, Node node) {
    const Texel texel = surface.palette().texel(cell);
    PatchVertex style;
    style.node = {node.i, node.j};
    style.colour = texel.colour;
    style.normal = pack_unit(prism.centre);
    if (texel.water != 0) {
        style.face = Face::water;
    } else {
        style.slope = pack_slope(uphill_m_per_rad(surface, prism));
    }
    return style;
}

/// The lower of the two tops on an edge, from corner to corner.
std::array<PrismPoint, 2> lower_edge(const Prism& prism, int edge) {
    const auto corner = [&](int k) {
        PrismPoint point =
            *std::ranges::find(prism.rim, k % prism.corners.size(), &PrismPoint::turn);
        point.turn = static_cast<float>(k);
        return point;
    };
    std::array<PrismPoint, 2> ends{corner(edge), corner(edge + 1)};
    const auto* wall = std::ranges::find(prism.walls, edge, &Wall::edge);
    if (wall != prism.walls.end()) {
        for (int side = 0; side < 2; ++side) {
            const PrismPoint& foot = wall->points[wall->down_count - 1 + side];
            ends[side] = foot.turn == ends[side].turn ? foot : ends[side];
        }
    }
    return ends;
}

} // namespace

PatchMesh build_prism_patch(const Surface& surface, Relief relief, const Patch& patch) {
    const Grid& grid = surface.grid();
    std::vector<Cell> members;
    patch.for_each_node(grid, [&](Node node) { members.push_back(grid.cell(node)); });
    std::ranges::sort(members);

    PatchMesh mesh;
    mesh.vertices.reserve(members.size() * 24);
    mesh.indices.reserve(members.size() * 48);
    std::vector<std::array<PatchVertex, 2>> border;
    patch.for_each_node(grid, [&](Node node) {
        const Cell cell = grid.cell(node);
        const Prism prism = build_prism(surface, has_exact_planes(grid) ? relief : Relief{}, cell);
        const PatchVertex style = top_style(surface, prism, cell, node);
        add_top(mesh, prism, style);
        add_walls(mesh, prism, style);
        if (patch.i < node.i && node.i < patch.last_i(grid) && patch.j < node.j &&
            node.j < patch.last_j(grid)) {
            return;
        }
        for (std::size_t k = 0; k < prism.neighbours.size(); ++k) {
            if (!std::ranges::binary_search(members, prism.neighbours[k])) {
                const auto [from, to] = lower_edge(prism, static_cast<int>(k));
                border.push_back({vertex_at(from, style), vertex_at(to, style)});
            }
        }
    });

    mesh.skirt_start = mesh.indices.size();
    const Skirt skirt(surface, patch);
    for (const auto& [from, to] : border) {
        skirt.hang(mesh, from, to);
    }
    return mesh;
}

PatchMesh build_marks(const Surface& surface, Relief relief, std::span<const Mark> marks) {
    PatchMesh mesh;
    for (const Mark& mark : marks) {
        PatchVertex style;
        style.colour = mark.colour;
        style.openness = static_cast<std::uint8_t>(255 * mark.fill_opacity);
        style.detail = static_cast<std::int8_t>(std::min(8 * mark.outline_px, 127.F));
        add_top(mesh, build_prism(surface, relief, mark.cell), style);
    }
    mesh.skirt_start = mesh.indices.size();
    return mesh;
}

} // namespace hexplanet
