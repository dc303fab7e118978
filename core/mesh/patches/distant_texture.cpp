#include "mesh/patches/distant_texture.hpp"

#include "mesh/look/legend.hpp"
#include "mesh/patches/patch_mesh.hpp"
#include "mesh/surface/prism.hpp"

namespace hexplanet {
namespace {

glm::ivec2 lattice_step(int direction) {
    return {Grid::directions[direction][0], Grid::directions[direction][1]};
}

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

/// A patch's texels with a margin of one. Past the square's border the margin repeats it.
class Window {
public:
    Window(const Surface& surface, int square, int stride, glm::ivec2 first, glm::ivec2 size)
        : width_(size.x + 2), texels_(static_cast<std::size_t>(width_) * (size.y + 2)) {
        const int last = surface.texels_per_side(stride) - 1;
        const int from = std::max(first.x - 1, 0);
        const int count = std::min(first.x + size.x, last) - from + 1;
        for (int j = -1; j <= size.y; ++j) {
            Texel* row = &texels_[static_cast<std::size_t>(j + 1) * width_];
            Texel* start = row + (from - first.x + 1);
            surface.read_texels(stride, {square, from, std::clamp(first.y + j, 0, last)},
                                std::span(start, count));
            row[0] = *start;
            row[width_ - 1] = start[count - 1];
        }
    }

    /// From the patch's first texel.
    const Texel& operator[](glm::ivec2 at) const { return texels_[(at.y + 1) * width_ + at.x + 1]; }

private:
    int width_;
    std::vector<Texel> texels_;
};

/// A texel's colour with the shore, border or river that runs through it.
Colour colour_with_lines(const Texel& texel, std::span<const Texel> around, CellSize cells) {
    const bool tints_rivers = cells <= CellSize::blended;
    int land_around = 0;
    bool at_border = false;
    for (const Texel& next : around) {
        land_around += 255 - next.water;
        at_border |= next.region != texel.region;
    }
    if (at_border && cells != CellSize::large) {
        return blend(texel.colour, kind_colour(texel.region), tints_rivers ? 0.7 : 0.45);
    }
    if (texel.water > 200 && land_around > 0) {
        return blend(texel.colour, shore_colour, std::min(land_around, 765) / 2550.);
    }
    return tints_rivers ? tinted_by_river(texel) : texel.colour;
}

/// A window cannot see past its square, and each square would colour its half of a cell
/// differently.
void mend_seams(PatchTexture& texture, const Surface& surface, const Patch& patch, CellSize cells) {
    const Grid& grid = surface.grid();
    patch.for_each_node(grid, [&](Node node) {
        if (node.i % grid.n() != 0 && node.j % grid.n() != 0) {
            return;
        }
        const Cell cell = grid.cell(node);
        const Prism prism = build_prism(surface, {}, cell);
        Few<Texel, 6> around;
        for (const Cell next : prism.neighbours) {
            around.push_back(surface.palette().texel(next));
        }
        const Texel texel = surface.palette().texel(cell);
        const Colour colour = colour_with_lines(texel, {around.begin(), around.end()}, cells);
        const int index = (node.j - patch.j) * texture.size.x + node.i - patch.i;
        texture.colours[index] = {colour.r, colour.g, colour.b, texel.water};
        if (texel.water < 255) {
            const glm::ivec3 slope = pack_slope(uphill_m_per_rad(surface.planet(), cell, prism));
            texture.slopes[index] = glm::u8vec4(slope + 128, 0);
        }
    });
}

void add_river_lines(PatchTexture& texture, const Window& window, const Planet& planet,
                     const Patch& patch) {
    const auto cell_at = [&](glm::ivec2 at) -> std::optional<Cell> {
        const glm::ivec2 node = at + glm::ivec2(patch.i, patch.j);
        return node == clamp(node, 0, planet.grid.n())
                   ? std::optional(planet.grid.cell(Node{patch.square, node.x, node.y}))
                   : std::nullopt;
    };
    for (int index = 0; index < std::ssize(texture.slopes); ++index) {
        const glm::ivec2 at(index % texture.size.x, index / texture.size.x);
        const std::optional<Cell> cell = window[at].river > 0 ? cell_at(at) : std::nullopt;
        if (!cell) {
            continue;
        }
        int bits = std::min((window[at].river - 1) / 2, 3) << 6;
        for (int edge = 0; edge < 6; ++edge) {
            const glm::ivec2 step = lattice_step(edge);
            const std::optional<Cell> next = cell_at(at + step);
            if (next && (planet.flows_to(*cell) == next ||
                         (window[at + step].river > 0 && planet.flows_to(*next) == cell))) {
                bits |= 1 << edge;
            }
        }
        texture.slopes[index].a = static_cast<std::uint8_t>(bits);
    }
}

} // namespace

PatchTexture build_distant_texture(const Surface& surface, const Patch& patch, CellSize cells) {
    const Grid& grid = surface.grid();
    PatchTexture texture;
    const int span =
        cells == CellSize::rough ? std::min(4 * patch.span, Patch::root_span(grid)) : patch.span;
    const int stride = texture.stride = std::max(1, span / Surface::texels_per_patch);
    const glm::ivec2 first = glm::ivec2(patch.i, patch.j) / stride;
    const glm::ivec2 last =
        (glm::ivec2(patch.last_i(grid), patch.last_j(grid)) + stride - 1) / stride;
    const glm::ivec2 size = texture.size = last - first + 1;
    const Window window(surface, patch.square, stride, first, size);

    constexpr int texels_per_basis = 16;
    std::vector<glm::mat2x3> bases(size.x / texels_per_basis + 1);
    texture.colours.resize(static_cast<std::size_t>(size.x) * size.y);
    texture.slopes.resize(texture.colours.size(), {128, 128, 128, 0});
    for (int j = 0, next = 0; j < size.y; ++j) {
        for (int k = 0; j % texels_per_basis == 0 && k < std::ssize(bases); ++k) {
            const Node node{patch.square, patch.i + k * texels_per_basis * stride,
                            patch.j + j * stride};
            bases[k] = uphill_basis(grid, node) / (2.F * static_cast<float>(stride));
        }
        for (int i = 0; i < size.x; ++i, ++next) {
            const std::uint8_t water = window[{i, j}].water;
            std::array<Texel, 6> around;
            for (int direction = 0; direction < 6; ++direction) {
                around[direction] = window[glm::ivec2(i, j) + lattice_step(direction)];
            }
            const Colour colour = colour_with_lines(window[{i, j}], around, cells);
            texture.colours[next] = {colour.r, colour.g, colour.b, water};
            if (water < 255) {
                const glm::vec2 rise_m(window[{i + 1, j}].level_m - window[{i - 1, j}].level_m,
                                       window[{i, j + 1}].level_m - window[{i, j - 1}].level_m);
                const glm::ivec3 slope = pack_slope(bases[i / texels_per_basis] * rise_m);
                texture.slopes[next] = glm::u8vec4(slope + 128, 0);
            }
        }
    }
    if (cells > CellSize::blended) {
        mend_seams(texture, surface, patch, cells);
        add_river_lines(texture, window, surface.planet(), patch);
    }
    return texture;
}

} // namespace hexplanet
