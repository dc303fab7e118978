#include "mesh/patches/unfolded_patch.hpp"

#include "mesh/patches/lattice_mesher.hpp"
#include "mesh/patches/prism_patch.hpp"
#include "mesh/views/sheet_view.hpp"

namespace hexplanet {
namespace {

/// From here on, the kinks at each cell's edges can be seen.
constexpr int fineness_of_large_cells = 6;

double tolerance_at(const Grid& grid, int fineness) {
    return std::ldexp(0.5 * grid.cell_width_rad(), -fineness);
}

/// Along one axis of a patch. A cell reaches two thirds of a step past its node.
std::vector<int> cuts(int first, int last, int step, bool overhangs_first, bool overhangs_last) {
    constexpr int overhang = 2 * parts_per_step / 3;
    std::vector<int> all(overhangs_first ? 1 : 0, parts_per_step * first - overhang);
    for (int node = first; node < last; node += step) {
        all.push_back(parts_per_step * node);
    }
    all.push_back(parts_per_step * last);
    if (overhangs_last) {
        all.push_back(parts_per_step * last + overhang);
    }
    return all;
}

void add_sixths(LatticeMesher& mesher, const std::array<LatticePoint, 3>& nodes) {
    const LatticePoint corner = (nodes[0] + nodes[1] + nodes[2]) / 3;
    for (int k = 0; k < 3; ++k) {
        const LatticePoint middle = (nodes[k] + nodes[(k + 1) % 3]) / 2;
        mesher.add_triangle(nodes[k], middle, corner);
        mesher.add_triangle(middle, nodes[(k + 1) % 3], corner);
    }
}

bool is_inside(const Grid& grid, Node node) {
    return node.i > 0 && node.j > 0 && node.i < grid.n() && node.j < grid.n();
}

/// In every square that a cell touches. Where two meet, a border counts up or down.
std::vector<Node> nodes_of(const Grid& grid, Cell cell) {
    const Node home = home_node(grid, cell);
    if (is_inside(grid, home)) {
        return {home};
    }
    const int n = grid.n();
    std::vector<int> places{0, n, home.i, home.j, n - home.i, n - home.j};
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    std::vector<Node> nodes;
    for (int square = 0; square < Grid::square_count; ++square) {
        for (const int i : places) {
            for (const int j : places) {
                if (grid.cell(Node{square, i, j}) == cell) {
                    nodes.push_back({square, i, j});
                }
            }
        }
    }
    return nodes;
}

/// The twelfths of a node's hexagon: all, or only those on its square.
void add_twelfths(LatticeMesher& mesher, const Grid& grid, Node node, bool all) {
    const LatticePoint centre = parts_per_step * LatticePoint(node.i, node.j);
    const auto rim = [&](int k) {
        return centre + LatticePoint(corner_offset(0.5F * static_cast<float>(k)));
    };
    const auto on_square = [&](LatticePoint at) {
        return at == clamp(at, 0, parts_per_step * grid.n());
    };
    for (int k = 0; k < 12; ++k) {
        if (all || (on_square(rim(k)) && on_square(rim(k + 1)))) {
            mesher.add_triangle(centre, rim(k), rim(k + 1));
        }
    }
}

} // namespace

PatchMesh build_unfolded_mesh(const UnfoldedView& view, const Patch& patch, int fineness) {
    const Grid& grid = view.scene().surface->grid();
    const bool by_cells = view.needs_cell_edges(patch, fineness);
    int step = by_cells || fineness >= fineness_of_large_cells ? 1 : patch.span / 4;
    while (step > 1 && step * grid.cell_width_rad() > 0.2) {
        step /= 2;
    }
    const bool sheets = view.parts_sheets();
    const bool northern = patch.square % 2 == 1;
    const int last_i = patch.last_i(grid);
    const int last_j = patch.last_j(grid);
    const std::vector<int> columns =
        cuts(patch.i, last_i, step, sheets && patch.i == 0, sheets && last_i == grid.n());
    const std::vector<int> rows = cuts(patch.j, last_j, step, sheets && !northern && patch.j == 0,
                                       sheets && northern && last_j == grid.n());
    PatchMesh mesh;
    LatticeMesher mesher(mesh, view, patch.square, tolerance_at(grid, fineness));
    if (by_cells) {
        mesher.overlap_along({columns.front(), rows.front()}, {columns.back(), rows.back()});
    } else if (!sheets) {
        mesher.overlap_along({0, 0}, LatticePoint(parts_per_step * grid.n()));
    }
    for (std::size_t j = 1; j < rows.size(); ++j) {
        for (std::size_t i = 1; i < columns.size(); ++i) {
            const LatticePoint low(columns[i - 1], rows[j - 1]);
            const LatticePoint high(columns[i], rows[j]);
            for (const std::array<LatticePoint, 3>& nodes :
                 {std::array{low, LatticePoint(high.x, low.y), high},
                  std::array{low, high, LatticePoint(low.x, high.y)}}) {
                by_cells ? add_sixths(mesher, nodes)
                         : mesher.add_triangle(nodes[0], nodes[1], nodes[2]);
            }
        }
    }
    mesh.skirt_start = mesh.indices.size();
    return mesh;
}

std::vector<SquareMesh> build_unfolded_marks(const UnfoldedView& view, std::span<const Mark> marks,
                                             int fineness) {
    const Grid& grid = view.scene().surface->grid();
    const bool whole = view.parts_sheets() && view.scene().style.is_flat();
    std::vector<SquareMesh> meshes(Grid::square_count);
    for (const Mark& mark : marks) {
        for (const Node node :
             whole ? std::vector{home_node(grid, mark.cell)} : nodes_of(grid, mark.cell)) {
            meshes[node.square].square = node.square;
            PatchMesh& mesh = meshes[node.square].mesh;
            PatchVertex style = mark_style(mark);
            style.node = {node.i, node.j};
            LatticeMesher mesher(mesh, view, node.square, tolerance_at(grid, fineness), style);
            if (is_inside(grid, node) && fineness < fineness_of_large_cells) {
                mesher.add_small_hexagon(grid.corners(mark.cell));
            } else {
                add_twelfths(mesher, grid, node, whole);
            }
            mesh.skirt_start = mesh.indices.size();
        }
    }
    std::erase_if(meshes, [](const SquareMesh& one) { return one.mesh.indices.empty(); });
    return meshes;
}

} // namespace hexplanet
