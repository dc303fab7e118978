#include "io/planet_strokes.hpp"

#include "io/planet_sources.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

/// Twice the largest planet, which leaves room for cells that are listed more than once.
constexpr std::size_t max_stroke_cells = 20 * Recipe::max_n * Recipe::max_n + 4;
/// Cells as strokes list them take memory, and cells that they cover take time.
constexpr std::size_t max_listed_cells = 250'000'000;
constexpr std::size_t max_covered_cells = 1'000'000'000;

struct StrokeHead {
    std::uint16_t n = 0;
    Layout layout = Layout::even;
    Stroke::Kind kind = Stroke::Kind::tile;
};

/// Limits the time and memory that strokes take. A coarse cell counts for all that it covers.
class StrokeBudget {
public:
    explicit StrokeBudget(const Grid& planet_grid) : planet_cells_(planet_grid.size()) {}

    void spend(const Stroke& stroke) {
        const std::size_t listed = stroke.cells.size();
        const std::size_t cells = std::max(listed, listed * planet_cells_ / stroke.grid.size());
        // Even an empty stroke is kept, and its projection clears a bit for each of the planet's
        // cells.
        listed_cells_ += listed + stroke.tile.size() + 100;
        covered_cells_ += cells + planet_cells_ / 10'000;
        if (cells > max_stroke_cells || listed_cells_ > max_listed_cells ||
            covered_cells_ > max_covered_cells) {
            throw std::length_error(fmt::format(
                "its edits list over {} cells, or cover over {} in one stroke or {} in all",
                max_listed_cells, max_stroke_cells, max_covered_cells));
        }
    }

private:
    std::size_t planet_cells_;
    std::size_t listed_cells_ = 0;
    std::size_t covered_cells_ = 0;
};

Stroke read_stroke(BlockReader& blocks) {
    const StrokeHead head = blocks.exactly<StrokeHead>("stroke", 1).front();
    if (head.kind > Stroke::Kind::erase || head.layout > Layout::classic) {
        throw NewerPlanet("it holds an unknown kind of edit");
    }
    Stroke stroke{Grid(head.n, head.layout), head.kind};
    if (stroke.kind == Stroke::Kind::tile) {
        stroke.tile = blocks.text("stroke.tile", max_saved_text_bytes);
    }
    stroke.cells = blocks.at_most<Cell>("stroke.cells", max_stroke_cells);
    if (!std::ranges::all_of(stroke.cells, [&](Cell cell) { return stroke.grid.contains(cell); })) {
        throw DamagedPlanet("an edit lies outside its grid");
    }
    if (stroke.kind == Stroke::Kind::elevation) {
        stroke.elevations_m =
            blocks.exactly<std::int16_t>("stroke.elevations", stroke.cells.size());
    }
    return stroke;
}

} // namespace

void write_strokes(BlockWriter& blocks, const Edits& edits, const Grid& grid) {
    StrokeBudget budget(grid);
    for (const auto& stroke : edits) {
        budget.spend(*stroke);
        blocks.write("stroke", std::array{StrokeHead{static_cast<std::uint16_t>(stroke->grid.n()),
                                                     stroke->grid.layout(), stroke->kind}});
        if (stroke->kind == Stroke::Kind::tile) {
            blocks.write("stroke.tile", stroke->tile);
        }
        blocks.write("stroke.cells", stroke->cells);
        if (stroke->kind == Stroke::Kind::elevation) {
            blocks.write("stroke.elevations", stroke->elevations_m);
        }
    }
}

Edits read_strokes(BlockReader& blocks, const Grid& grid) {
    StrokeBudget budget(grid);
    Edits edits;
    while (blocks.next_is("stroke")) {
        budget.spend(*edits.emplace_back(std::make_shared<const Stroke>(read_stroke(blocks))));
    }
    return edits;
}

} // namespace hexplanet
