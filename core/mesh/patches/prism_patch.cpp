#include "mesh/patches/prism_patch.hpp"

#include "base/colour/ramp.hpp"
#include "mesh/patches/decals.hpp"
#include "mesh/patches/skirt.hpp"

namespace hexplanet {
namespace {

PatchVertex vertex_at(const PrismPoint& point, PatchVertex vertex) {
    vertex.base = point.base;
    vertex.level_m = static_cast<std::int16_t>(point.level_m);
    vertex.offset = corner_offset(point.turn);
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
    mesh.vertices.push_back(vertex_at(prism.corner(static_cast<int>(prism.corners.size())), style));
    const std::uint32_t middle = mesh.next_index();
    mesh.vertices.push_back(vertex_at(prism.middle, style));
    mesh.vertices.back().offset = {};
    for (std::uint32_t k = first; k + 1 < middle; ++k) {
        mesh.add_triangle(middle, k, k + 1);
    }
}

/// Darkens the corners that taller neighbours stand over, of the top that starts at `first`.
void shade_corners(PatchMesh& mesh, std::size_t first, const Surface& surface, const Prism& prism) {
    const std::size_t sides = prism.corners.size();
    const auto is_taller = [&](std::size_t k) {
        return int{surface.level_m(prism.neighbours[k % sides]) > prism.middle.level_m};
    };
    for (std::size_t k = 0; k <= prism.rim.size() && first + k < mesh.vertices.size(); ++k) {
        const auto corner = static_cast<std::size_t>(prism.rim[k % prism.rim.size()].turn);
        mesh.vertices[first + k].openness -=
            24 * (is_taller(corner + sides - 1) + is_taller(corner));
    }
}

void add_walls(PatchMesh& mesh, const Prism& prism, PatchVertex style, bool shows_soil) {
    if (shows_soil && style.face == Face::land) {
        style.colour = blend(style.colour, rgb(0x9c8062), 0.4);
    }
    style.face = Face::wall;
    style.slope = {};
    for (const Wall& wall : prism.walls) {
        style.normal = pack_unit(prism.outward(wall.edge));
        const std::uint32_t first = mesh.next_index();
        for (const PrismPoint& point : wall.points) {
            style.openness = point.level_m == prism.middle.level_m ? 235 : 190;
            mesh.vertices.push_back(vertex_at(point, style));
        }
        wall.for_each_triangle(
            [&](int a, int b, int c) { mesh.add_triangle(first + a, first + b, first + c); });
    }
}

void add_prop(PatchMesh& mesh, const Planet& planet, Cell cell, const Prism& prism,
              PatchVertex style) {
    const bool is_bare = planet.drain[cell].river() != 0 || planet.has_mapped_colour(cell);
    const Prop natural = is_bare ? Prop::none : planet.tile(cell).prop;
    if (const Prop prop = planet.has_obstacle(cell) ? Prop::wall : natural; prop != Prop::none) {
        style.detail = static_cast<std::uint8_t>(cell_dice(cell));
        mesh.props[prop].push_back(vertex_at(prism.middle, style));
        mesh.props[prop].back().offset = {};
    }
}

PatchVertex without_texture(PatchVertex style) {
    style.face = style.face == Face::water ? Face::mapped_water : Face::mapped_land;
    return style;
}

PatchVertex top_style(const Surface& surface, const Prism& prism, Cell cell, Node node) {
    const Texel texel = surface.palette().texel(cell);
    PatchVertex style;
    style.node = {node.i, node.j};
    style.colour = texel.colour;
    style.normal = pack_unit(prism.centre);
    style.detail = surface.planet().tile_id[cell];
    if (texel.water != 0) {
        style.face = Face::water;
    } else {
        style.slope = pack_slope(uphill_m_per_rad(surface.planet(), cell, prism));
    }
    return style;
}

/// The lower of the two tops on an edge, from corner to corner.
std::array<PrismPoint, 2> lower_edge(const Prism& prism, int edge) {
    std::array<PrismPoint, 2> ends{prism.corner(edge), prism.corner(edge + 1)};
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
        const std::size_t first = mesh.vertices.size();
        add_top(mesh, prism,
                surface.planet().has_mapped_colour(cell) ? without_texture(style) : style);
        shade_corners(mesh, first, surface, prism);
        add_walls(mesh, prism, style, surface.palette().shows_terrain());
        if (surface.palette().shows_terrain()) {
            add_decals(mesh, surface, cell, prism, style);
            add_prop(mesh, surface.planet(), cell, prism, style);
        }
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

PatchVertex mark_style(const Mark& mark) {
    PatchVertex style;
    style.colour = mark.colour;
    style.openness = static_cast<std::uint8_t>(255 * mark.fill_opacity);
    style.detail = static_cast<std::uint8_t>(std::min(8 * mark.outline_px, 127.F));
    return style;
}

PatchMesh build_prism_marks(const Surface& surface, Relief relief, std::span<const Mark> marks) {
    PatchMesh mesh;
    for (const Mark& mark : marks) {
        add_top(mesh, build_prism(surface, relief, mark.cell), mark_style(mark));
    }
    mesh.skirt_start = mesh.indices.size();
    return mesh;
}

} // namespace hexplanet
