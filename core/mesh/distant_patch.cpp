#include "mesh/distant_patch.hpp"

#include "mesh/skirt.hpp"

namespace hexplanet {
namespace {

constexpr int quads_per_side = 8;
/// Keeps the globe's outline round.
constexpr double widest_quad_rad = 0.16;

/// Turns a rise per lattice step along i and along j into metres a radian, near a node.
glm::mat2x3 uphill_basis(const Grid& grid, Node node) {
    node.i = std::min(node.i, grid.n() - 1);
    node.j = std::min(node.j, grid.n() - 1);
    const auto centre = [&](int di, int dj) {
        return grid.centre(grid.cell(Node{node.square, node.i + di, node.j + dj}));
    };
    const glm::dvec3 origin = centre(0, 0);
    const glm::dmat2x3 steps(centre(1, 0) - origin, centre(0, 1) - origin);
    return steps * inverse(transpose(steps) * steps);
}

} // namespace

PatchMesh build_distant_mesh(const Surface& surface, const Patch& patch) {
    const Grid& grid = surface.grid();
    int step = patch.span / quads_per_side;
    while (step > 1 && step * grid.cell_width_rad() > widest_quad_rad) {
        step /= 2;
    }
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

PatchTexture build_distant_texture(const Surface& surface, const Patch& patch) {
    const Grid& grid = surface.grid();
    PatchTexture texture;
    const int stride = texture.stride = std::max(1, patch.span / Surface::texels_per_patch);
    const glm::ivec2 first = glm::ivec2(patch.i, patch.j) / stride;
    const glm::ivec2 last =
        (glm::ivec2(patch.last_i(grid), patch.last_j(grid)) + stride - 1) / stride;
    texture.size = last - first + 1;

    // Slopes need a margin of one texel, where the square has one.
    const glm::ivec2 low = max(first - 1, 0);
    const glm::ivec2 high = min(last + 1, surface.texels_per_side(stride) - 1);
    const std::size_t width = high.x - low.x + 1;
    std::vector<Texel> window(width * (high.y - low.y + 1));
    for (int j = low.y; j <= high.y; ++j) {
        surface.read_texels(stride, {patch.square, low.x, j},
                            {&window[(j - low.y) * width], width});
    }
    const auto at = [&](int i, int j) -> const Texel& {
        return window[(j - low.y) * width + (i - low.x)];
    };

    constexpr int texels_per_basis = 8;
    std::vector<glm::mat2x3> bases(texture.size.x / texels_per_basis + 1);
    texture.colours.resize(static_cast<std::size_t>(texture.size.x) * texture.size.y);
    texture.slopes.resize(texture.colours.size());
    std::size_t next = 0;
    for (int j = first.y; j <= last.y; ++j) {
        for (int k = 0; (j - first.y) % texels_per_basis == 0 && k < std::ssize(bases); ++k) {
            const int i = first.x + k * texels_per_basis;
            bases[k] = uphill_basis(grid, {patch.square, i * stride, j * stride}) /
                       static_cast<float>(stride);
        }
        const int below = std::max(j - 1, low.y);
        const int above = std::min(j + 1, high.y);
        for (int i = first.x; i <= last.x; ++i, ++next) {
            const Texel& texel = at(i, j);
            texture.colours[next] = {texel.colour.r, texel.colour.g, texel.colour.b, texel.water};
            glm::ivec3 slope(0);
            if (texel.water < 255) {
                const int left = std::max(i - 1, low.x);
                const int right = std::min(i + 1, high.x);
                const glm::vec2 rise_m = glm::vec2(at(right, j).level_m - at(left, j).level_m,
                                                   at(i, above).level_m - at(i, below).level_m) /
                                         glm::vec2(right - left, above - below);
                slope = pack_slope(bases[(i - first.x) / texels_per_basis] * rise_m);
            }
            texture.slopes[next] = glm::u8vec4(slope + 128, 0);
        }
    }
    return texture;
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
