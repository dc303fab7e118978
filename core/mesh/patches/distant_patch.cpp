#include "mesh/patches/distant_patch.hpp"

#include "mesh/patches/skirt.hpp"
#include "mesh/surface/prism.hpp"

namespace hexplanet {
namespace {

constexpr int quads_per_side = 8;
/// Keeps the globe's outline round.
constexpr double widest_quad_rad = 0.16;

} // namespace

PatchMesh build_distant_mesh(const Surface& surface, const Patch& patch) {
    const Grid& grid = surface.grid();
    int step = patch.span / quads_per_side;
    while (step > 1 && step * grid.cell_width_rad() > widest_quad_rad) {
        step /= 2;
    }
    return build_triangle_mesh(surface, patch, step);
}

PatchMesh build_triangle_mesh(const Surface& surface, const Patch& patch, int step) {
    const Grid& grid = surface.grid();
    const int columns = (patch.last_i(grid) - patch.i + step - 1) / step;
    const int rows = (patch.last_j(grid) - patch.j + step - 1) / step;
    const auto index = [&](int i, int j) {
        return static_cast<std::uint32_t>(j * (columns + 1) + i);
    };

    PatchMesh mesh;
    for (int j = 0; j <= rows; ++j) {
        for (int i = 0; i <= columns; ++i) {
            const Node node{patch.square, std::min(patch.i + i * step, grid.n()),
                            std::min(patch.j + j * step, grid.n())};
            const Cell cell = grid.cell(node);
            PatchVertex vertex;
            vertex.base = grid.centre(cell);
            vertex.level_m = static_cast<std::int16_t>(surface.level_m(cell));
            vertex.node = {node.i, node.j};
            mesh.vertices.push_back(vertex);
            if (i < columns && j < rows) {
                mesh.add_triangle(index(i, j), index(i + 1, j), index(i + 1, j + 1));
                mesh.add_triangle(index(i, j), index(i + 1, j + 1), index(i, j + 1));
            }
        }
    }

    mesh.skirt_start = mesh.indices.size();
    const Skirt skirt(surface, patch);
    const auto hang = [&](std::uint32_t from, std::uint32_t to) {
        skirt.hang(mesh, mesh.vertices[from], mesh.vertices[to]);
    };
    for (int i = 0; i < columns; ++i) {
        hang(index(i, 0), index(i + 1, 0));
        hang(index(i + 1, rows), index(i, rows));
    }
    for (int j = 0; j < rows; ++j) {
        hang(index(columns, j), index(columns, j + 1));
        hang(index(0, j + 1), index(0, j));
    }
    return mesh;
}

PatchMesh build_wire_mesh(const Surface& surface, const Patch& patch) {
    PatchMesh mesh = build_triangle_mesh(surface, patch);
    for (PatchVertex& vertex : mesh.vertices) {
        const Cell cell = surface.grid().cell(Node{patch.square, vertex.node.x, vertex.node.y});
        vertex.base *= plane_distance(surface.grid(), cell);
    }
    return mesh;
}

glm::ivec2 nearest_node(glm::dvec2 lattice) {
    const glm::dvec2 low = floor(lattice);
    const glm::dvec2 part = lattice - low;
    const double larger = std::max(part.x, part.y);
    const double smaller = std::min(part.x, part.y);
    // The node with the greatest barycentric weight in the point's triangle.
    const double side_weight = larger - smaller;
    if (side_weight > std::max(1 - larger, smaller)) {
        return glm::ivec2(low) + (part.x > part.y ? glm::ivec2(1, 0) : glm::ivec2(0, 1));
    }
    return glm::ivec2(low) + (smaller > 1 - larger ? 1 : 0);
}

} // namespace hexplanet
