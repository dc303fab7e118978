// Strokes are first stacked on the cells of their own grids. Each painted cell then leaves its
// footprint on the wanted grid once, and stacks are replayed only where the footprints change.
#include "world/edits/stroke_projection.hpp"

#include <tbb/parallel_sort.h>

#include <cstdlib>
#include <tuple>
#include <utility>

namespace hexplanet {
namespace {

using Strokes = std::span<const std::shared_ptr<const Stroke>>;

/// One cell of one stroke.
struct Dab {
    Cell cell;
    std::uint32_t stroke = 0;
    std::uint32_t position = 0;
};

/// Every dab on one cell of a painted grid, oldest first.
struct Stack {
    std::span<const Dab> dabs;
    std::uint32_t grid = 0;
    /// How far its differences move the ground, up or down.
    int moved_m = 0;

    Cell cell() const { return dabs.front().cell; }
};

/// Cells of the wanted grid that one stack reaches.
struct Footprint {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    std::uint32_t stack = 0;
    /// Whether it covers their centres. Otherwise they hold its centre.
    bool covers = false;
};

/// The strokes of one grid.
struct PaintedGrid {
    Grid grid;
    std::vector<Dab> dabs{};
};

std::vector<PaintedGrid> group_by_grid(Strokes strokes) {
    std::vector<PaintedGrid> grids;
    std::map<std::pair<int, Layout>, std::size_t> numbers;
    for (std::uint32_t k = 0; k < strokes.size(); ++k) {
        const Stroke& stroke = *strokes[k];
        const auto [number, is_new] =
            numbers.insert({{stroke.grid.n(), stroke.grid.layout()}, grids.size()});
        std::vector<Dab>& dabs =
            (is_new ? grids.emplace_back(PaintedGrid{stroke.grid}) : grids[number->second]).dabs;
        for (std::uint32_t position = 0; position < stroke.cells.size(); ++position) {
            dabs.push_back({stroke.cells[position], k, position});
        }
    }
    for (PaintedGrid& painted : grids) {
        tbb::parallel_sort(painted.dabs, [](const Dab& a, const Dab& b) {
            return std::tie(a.cell.id, a.stroke, a.position) <
                   std::tie(b.cell.id, b.stroke, b.position);
        });
    }
    return grids;
}

int moved_m(std::span<const Dab> dabs, Strokes strokes) {
    int rise_m = 0;
    for (const Dab& dab : dabs) {
        const Stroke& stroke = *strokes[dab.stroke];
        if (stroke.is_difference()) {
            rise_m = clamped_m(rise_m + stroke.elevations_m[dab.position]);
        } else if (stroke.kind == Stroke::Kind::erase || stroke.kind == Stroke::Kind::flatten) {
            rise_m = 0;
        }
    }
    return std::abs(rise_m);
}

/// Steps on `grid` that are sure to reach all of a cell of `painted` from its centre.
int steps_across(const Grid& painted, const Grid& grid) {
    // In either layout, a corner is under 0.68 widths from its centre, and rings of cells are over
    // 0.59 widths apart.
    return static_cast<int>(1.2 * painted.cell_width_rad() / grid.cell_width_rad()) + 2;
}

class Projection {
public:
    Projection(Strokes strokes, const Grid& grid, const TileSet& tiles, ProgressSlice slice)
        : strokes_(strokes), grid_(grid), painted_(group_by_grid(strokes)),
          blocks_(grid.size() / projection_block_cells + 1) {
        for (const std::shared_ptr<const Stroke>& stroke : strokes) {
            tiles_.push_back(tiles.find(stroke->tile));
        }
        const auto count = static_cast<float>(painted_.size());
        for (std::uint32_t k = 0; k < painted_.size(); ++k) {
            const auto done = static_cast<float>(k);
            add_grid(k, slice.part(done / count, (done + 1) / count));
        }
    }

    /// Threads may call it at once for different blocks.
    void sweep(CellRun block, const std::function<void(CellRun, const CellEdit&)>& visit) {
        std::vector<Footprint> waiting =
            std::move(blocks_[block.first.id / projection_block_cells]);
        std::ranges::sort(waiting, std::greater{}, &Footprint::first);
        std::vector<Footprint> here;
        std::vector<Offer> offers;
        for (std::uint32_t at = 0; !waiting.empty() || !here.empty();) {
            at = here.empty() ? waiting.back().first : at;
            for (; !waiting.empty() && waiting.back().first == at; waiting.pop_back()) {
                here.push_back(waiting.back());
            }
            const std::uint32_t end =
                std::min(std::ranges::min(here, {}, &Footprint::end).end,
                         waiting.empty() ? Cell::invalid_id : waiting.back().first);
            visit({Cell{at}, end - at}, replay(here, offers));
            at = end;
            std::erase_if(here, [&](const Footprint& footprint) { return footprint.end == at; });
        }
    }

private:
    /// Of one stroke's offers to a cell, the greatest is taken.
    using Offer = std::tuple<std::uint32_t /* stroke */, bool /* covers */, std::uint32_t>;

    void add_grid(std::uint32_t number, ProgressSlice slice) {
        const Grid& painted = painted_[number].grid;
        const auto first_stack = static_cast<std::uint32_t>(stacks_.size());
        for (std::span<const Dab> rest = painted_[number].dabs; !rest.empty();) {
            const std::span<const Dab> dabs(rest.begin(),
                                            std::ranges::find_if(rest, [&](const Dab& dab) {
                                                return dab.cell != rest[0].cell;
                                            }));
            stacks_.push_back({dabs, number, moved_m(dabs, strokes_)});
            rest = rest.subspan(dabs.size());
        }

        const bool is_same = painted.n() == grid_.n() && painted.layout() == grid_.layout();
        std::vector<bool> is_near(is_same ? 0 : grid_.size());
        std::vector<bool> has_near(blocks_.size());
        std::vector<Cell> near;
        for (std::uint32_t stack = first_stack; stack < stacks_.size(); ++stack) {
            slice.progress.check();
            const Cell own = stacks_[stack].cell();
            const Cell holder = is_same ? own : grid_.cell_at(painted.centre(own));
            blocks_[holder.id / projection_block_cells].push_back(
                {holder.id, holder.id + 1, stack});
            if (!is_same) {
                grid_.disk(holder, steps_across(painted, grid_), near);
            }
            for (const Cell cell : near) {
                is_near[cell.id] = has_near[cell.id / projection_block_cells] = true;
            }
        }
        for_each_run(grid_, projection_block_cells, slice, [&](CellRun block) {
            if (has_near[block.first.id / projection_block_cells]) {
                add_covered(block, painted, first_stack, is_near);
            }
        });
    }

    void add_covered(CellRun block, const Grid& painted, std::uint32_t first_stack,
                     const std::vector<bool>& is_near) {
        std::vector<Footprint>& footprints = blocks_[block.first.id / projection_block_cells];
        const std::span<const Stack> stacks = std::span(stacks_).subspan(first_stack);
        Cell last{Cell::invalid_id};
        auto stack = stacks.end();
        for (Cell cell = block.first; cell.id < block.first.id + block.count; ++cell.id) {
            if (!is_near[cell.id]) {
                continue;
            }
            const Cell above = painted.cell_at(grid_.centre(cell));
            const bool goes_on = std::exchange(last, above) == above;
            stack = goes_on ? stack : std::ranges::lower_bound(stacks, above, {}, &Stack::cell);
            if (stack == stacks.end() || stack->cell() != above) {
                continue;
            }
            if (goes_on && footprints.back().end == cell.id) {
                ++footprints.back().end;
            } else {
                const auto number = static_cast<std::uint32_t>(&*stack - stacks_.data());
                footprints.push_back({cell.id, cell.id + 1, number, true});
            }
        }
    }

    CellEdit replay(std::vector<Footprint>& here, std::vector<Offer>& offers) const {
        std::ranges::sort(here, std::greater{}, [&](const Footprint& footprint) {
            const Stack& stack = stacks_[footprint.stack];
            return std::tuple(stack.grid, stack.moved_m, footprint.covers, footprint.stack);
        });
        offers.clear();
        for (std::size_t k = 0; k < here.size(); ++k) {
            const Stack& stack = stacks_[here[k].stack];
            const bool moved_farthest = k == 0 || stacks_[here[k - 1].stack].grid != stack.grid;
            for (const Dab& dab : stack.dabs) {
                if (moved_farthest || !strokes_[dab.stroke]->is_difference()) {
                    offers.emplace_back(dab.stroke, here[k].covers, dab.position);
                }
            }
        }
        if (here.size() > 1) {
            std::ranges::sort(offers);
        }
        CellEdit edit;
        for (std::size_t k = 0; k < offers.size(); ++k) {
            const auto& [stroke, covers, position] = offers[k];
            if (k + 1 == offers.size() || std::get<0>(offers[k + 1]) != stroke) {
                edit = painted(edit, *strokes_[stroke], position, tiles_[stroke]);
            }
        }
        return edit;
    }

    Strokes strokes_;
    /// By stroke.
    std::vector<std::optional<TileId>> tiles_;
    Grid grid_;
    std::vector<PaintedGrid> painted_;
    std::vector<Stack> stacks_;
    std::vector<std::vector<Footprint>> blocks_;
};

} // namespace

void project_strokes(Strokes strokes, const Grid& grid, const TileSet& tiles, ProgressSlice slice,
                     const std::function<void(CellRun, const CellEdit&)>& visit) {
    Projection projection(strokes, grid, tiles, slice.part(0, 0.6F));
    for_each_run(grid, projection_block_cells, slice.part(0.6F, 1),
                 [&](CellRun block) { projection.sweep(block, visit); });
}

} // namespace hexplanet
