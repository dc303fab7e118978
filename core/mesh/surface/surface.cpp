#include "mesh/surface/surface.hpp"

#include <tbb/parallel_for.h>

#include <set>
#include <utility>

namespace hexplanet {
namespace {

int log2(int power_of_two) {
    return std::countr_zero(static_cast<unsigned>(power_of_two));
}

/// About a fifth of a cell's width at the default relief, but never so tall that hills vanish.
int terrace_m(const Grid& grid) {
    return std::min(48'000 / grid.n(), 700);
}

/// Rounds up, so that all land stands clear of the sea.
std::vector<std::int16_t> rounded_levels_m(int step_m) {
    constexpr int highest_m = std::numeric_limits<std::int16_t>::max();
    std::vector<std::int16_t> levels_m(highest_m + 1);
    for (int level_m = 0; level_m <= highest_m; ++level_m) {
        levels_m[level_m] = static_cast<std::int16_t>(
            std::min((level_m + step_m - 1) / step_m * step_m, highest_m));
    }
    return levels_m;
}

/// The lattice's own tent filter: twice the node, and its six neighbours. Rivers keep to one texel
/// in width, and the smallest drop out; `around` must end with the three nodes that no other
/// texel takes its rivers from.
Texel average(const Texel& middle, const std::array<Texel, 6>& around) {
    const auto mean = [&](auto part) {
        int sum = 2 * part(middle) + 4;
        for (const Texel& texel : around) {
            sum += part(texel);
        }
        return static_cast<decltype(part(middle))>(sum >> 3);
    };
    const int river = std::max({middle.river, around[3].river, around[4].river, around[5].river});
    return {{mean([](const Texel& texel) { return texel.colour.r; }),
             mean([](const Texel& texel) { return texel.colour.g; }),
             mean([](const Texel& texel) { return texel.colour.b; })},
            mean([](const Texel& texel) { return texel.water; }),
            mean([](const Texel& texel) { return texel.level_m; }),
            static_cast<std::uint8_t>(std::max(river - 1, 0)),
            middle.region};
}

struct TexelRow {
    int square, j, first_i, last_i;
    friend auto operator<=>(const TexelRow&, const TexelRow&) = default;
};

/// The texels of one stride that some leaves cover, each of them once.
std::vector<TexelRow> rows_under(std::span<const Patch> leaves, const Grid& grid, int stride) {
    std::vector<TexelRow> pieces;
    for (const Patch& leaf : leaves) {
        for (int j = leaf.j / stride; j <= (leaf.last_j(grid) + stride - 1) / stride; ++j) {
            pieces.push_back(
                {leaf.square, j, leaf.i / stride, (leaf.last_i(grid) + stride - 1) / stride});
        }
    }
    std::ranges::sort(pieces);
    std::vector<TexelRow> rows;
    for (const TexelRow& piece : pieces) {
        if (!rows.empty() && rows.back().square == piece.square && rows.back().j == piece.j &&
            rows.back().last_i >= piece.first_i) {
            rows.back().last_i = std::max(rows.back().last_i, piece.last_i);
        } else {
            rows.push_back(piece);
        }
    }
    return rows;
}

} // namespace

Surface::Surface(std::shared_ptr<const Planet> planet, Look look, Progress& progress)
    : planet_(std::move(planet)), look_(look), palette_(*planet_, look.layer),
      drawn_levels_m_(rounded_levels_m(look.terraces ? terrace_m(grid()) : 1)) {
    const auto for_each_row = [&](int rows, auto work) {
        tbb::parallel_for(0, rows * Grid::square_count, [&](int row) {
            progress.check();
            work(row / rows, row % rows);
        });
    };
    const int root_span = Patch::root_span(grid());
    for (int stride = 2; stride * texels_per_patch <= root_span; stride *= 2) {
        const int side = texels_per_side(stride);
        averages_.emplace_back(side);
        for_each_row(side, [&](int square, int j) { average_row(stride, {square, 0, j}, side); });
    }
    for (int span = Patch::leaf_span; span <= root_span; span *= 2) {
        const int side = (grid().n() + span - 1) / span;
        summaries_.emplace_back(side);
        for_each_row(side, [&](int square, int j) {
            for (int i = 0; i < side; ++i) {
                measure({square, i * span, j * span, span});
            }
        });
    }
}

const Surface::Summary& Surface::summary(const Patch& patch) const {
    return summaries_[log2(patch.span / Patch::leaf_span)].at(patch.square, patch.i / patch.span,
                                                              patch.j / patch.span);
}

Surface::Summary& Surface::summary(const Patch& patch) {
    return const_cast<Summary&>(std::as_const(*this).summary(patch));
}

/// The leaves that draw any of the cells or their neighbours.
std::vector<Patch> Surface::leaves_around(std::span<const Cell> cells) const {
    const int n = grid().n();
    constexpr int span = Patch::leaf_span;
    std::set<Patch> leaves;
    auto last = leaves.end();
    // Returns whether the cell is near a seam.
    const auto add_near = [&](Cell cell) {
        const auto [r, s, t] = grid().coords(cell);
        const int j = s % n;
        if (cell < grid().south_pole()) {
            for (int row = std::max(j - 2, 0) / span; row <= std::min(j + 1, n - 1) / span; ++row) {
                for (int column = std::max(r - 2, 0) / span;
                     column <= std::min(r + 1, n - 1) / span; ++column) {
                    last = leaves.insert(last, {2 * t + s / n, column * span, row * span});
                }
            }
        }
        return std::min(r, j) < 2 || std::max(r, j) >= n - 2;
    };
    for (const Cell cell : cells) {
        // Other squares draw the cells of a seam too, and each owns a cell within two steps.
        if (add_near(cell)) {
            std::ranges::for_each(grid().disk(cell, 2), add_near);
        }
    }
    return {leaves.begin(), leaves.end()};
}

void Surface::refresh(std::span<const Cell> cells) {
    if (cells.empty()) {
        return;
    }
    ++revision_;
    const std::vector<Patch> leaves = leaves_around(cells);
    for (int stride = 2; stride <= 1 << averages_.size(); stride *= 2) {
        const std::vector<TexelRow> rows = rows_under(leaves, grid(), stride);
        tbb::parallel_for(tbb::blocked_range(rows.begin(), rows.end(), 64), [&](const auto& some) {
            for (const TexelRow& row : some) {
                average_row(stride, {row.square, row.first_i, row.j}, row.last_i - row.first_i + 1);
            }
        });
    }
    std::set<Patch> patches(leaves.begin(), leaves.end());
    for (std::size_t depth = 0; depth < summaries_.size(); ++depth) {
        std::set<Patch> parents;
        for (const Patch& patch : patches) {
            const int lowest_m = levels(patch).lowest_m;
            measure(patch);
            // The skirts of the patches around must reach below a new low.
            const int reach = levels(patch).lowest_m < lowest_m ? patch.span : 0;
            for (int j = std::max(patch.j - reach, 0);
                 j <= std::min(patch.j + reach, grid().n() - 1); j += patch.span) {
                for (int i = std::max(patch.i - reach, 0);
                     i <= std::min(patch.i + reach, grid().n() - 1); i += patch.span) {
                    summary({patch.square, i, j, patch.span}).revision = revision_;
                }
            }
            const int span = 2 * patch.span;
            parents.insert({patch.square, patch.i / span * span, patch.j / span * span, span});
        }
        patches = std::move(parents);
    }
}

int Surface::floor_m(const Patch& patch) const {
    const int span = patch.span;
    if (std::min(patch.i, patch.j) == 0 || std::max(patch.i, patch.j) + span >= grid().n()) {
        return 0; // Patches across a seam need not line up with this one.
    }
    LevelRange nearby;
    for (int j = patch.j - span; j <= patch.j + span; j += span) {
        for (int i = patch.i - span; i <= patch.i + span; i += span) {
            nearby.include(levels({patch.square, i, j, span}));
        }
    }
    return nearby.lowest_m;
}

void Surface::read_texels(int stride, Node first, std::span<Texel> out) const {
    if (stride > 1) {
        const Texel& start = averages_[log2(stride) - 1].at(first.square, first.i, first.j);
        std::copy_n(&start, out.size(), out.begin());
        return;
    }
    // Ids run on along a row, except on the square's far borders.
    const int count = static_cast<int>(out.size());
    const int run = first.j < grid().n() ? std::min(count, grid().n() - first.i) : 0;
    palette_.texels(grid().cell(first), out.first(run));
    for (int k = run; k < count; ++k) {
        out[k] = palette_.texel(grid().cell(Node{first.square, first.i + k, first.j}));
    }
}

void Surface::average_row(int stride, Node first, int count) {
    const int last = texels_per_side(stride / 2) - 1;
    const int from = std::max(2 * first.i - 1, 0);
    const int to = std::min(2 * (first.i + count) - 1, last);
    std::array<std::vector<Texel>, 3> rows;
    for (int k = 0; k < 3; ++k) {
        rows[k].resize(to - from + 1);
        const int j = std::clamp(2 * first.j + k - 1, 0, last);
        read_texels(stride / 2, {first.square, from, j}, rows[k]);
    }
    const auto& [below, middle, above] = rows;
    Texel* out = &averages_[log2(stride) - 1].at(first.square, first.i, first.j);
    for (int k = 0; k < count; ++k) {
        const int i = 2 * (first.i + k);
        const int left = std::max(i - 1, from) - from;
        const int here = std::min(i, to) - from;
        const int right = std::min(i + 1, to) - from;
        out[k] = average(middle[here], {middle[left], below[left], below[here], middle[right],
                                        above[here], above[right]});
    }
}

void Surface::measure(const Patch& patch) {
    LevelRange range;
    const auto include = [&](Cell cell) {
        const int level = level_m(cell);
        range.include({level, level});
    };
    if (patch.span > Patch::leaf_span) {
        patch.for_each_child(grid(), [&](const Patch& child) { range.include(levels(child)); });
    } else if (std::max(patch.i, patch.j) + patch.span >= grid().n()) {
        patch.for_each_node(grid(), [&](Node node) { include(grid().cell(node)); });
    } else {
        std::uint32_t row = grid().cell(Node{patch.square, patch.i, patch.j}).id;
        for (int j = 0; j <= Patch::leaf_span; ++j, row += grid().n()) {
            for (std::uint32_t i = 0; i <= Patch::leaf_span; ++i) {
                include(Cell{row + i});
            }
        }
    }
    summary(patch).levels = range;
}

} // namespace hexplanet
