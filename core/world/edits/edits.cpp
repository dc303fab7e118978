#include <hexplanet/edits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace hexplanet {

void validate(const Stroke& stroke) {
    if (stroke.kind > Stroke::Kind::shape) {
        throw std::invalid_argument("an edit is of no known kind; give one of Stroke::Kind");
    }
    if (stroke.shape.has_value() != (stroke.kind == Stroke::Kind::shape) ||
        (stroke.shape && !stroke.cells.empty())) {
        throw std::invalid_argument("an edit is partly a shape; make shapes with Stroke::of()");
    }
    if (stroke.shape) {
        validate(*stroke.shape);
    }
    if (!stroke.cells.empty() && !stroke.grid.contains(std::ranges::max(stroke.cells))) {
        throw std::out_of_range(
            fmt::format("an edit lies outside its grid; give ids below {}", stroke.grid.size()));
    }
    if (stroke.has_elevations() && stroke.elevations_m.size() != stroke.cells.size()) {
        throw std::invalid_argument(
            fmt::format("an edit has {} elevations for {} cells; give one for each",
                        stroke.elevations_m.size(), stroke.cells.size()));
    }
}

void EditLimits::add(const Stroke& stroke) {
    if (stroke.shape && ++shapes_ > max_shapes) {
        throw std::length_error(fmt::format("there are over {} shapes; remove some", max_shapes));
    }
    const std::size_t listed = stroke.cells.size();
    if (listed > max_stroke_cells) {
        throw std::length_error(
            fmt::format("an edit lists over {} cells; split it", max_stroke_cells));
    }
    // Even an empty stroke takes memory.
    listed_cells_ +=
        listed + stroke.tile.size() + 100 + (stroke.shape ? 4 * stroke.shape->path.size() : 0);
    if (listed_cells_ > max_listed_cells) {
        throw std::length_error(fmt::format(
            "the edits list over {} cells in all; undo the widest strokes", max_listed_cells));
    }

    // The strokes of one grid are laid together, so no cell counts twice for them.
    const std::size_t planet_cells = planet_grid_.size();
    const auto [grid, is_new] =
        covered_by_grid_.insert({{stroke.grid.n(), stroke.grid.layout()}, 0});
    const std::size_t more =
        std::min(listed * planet_cells / stroke.grid.size(), planet_cells - grid->second);
    grid->second += more;
    covered_cells_ += more + (is_new ? planet_cells / 10'000 : 0);
    if (covered_cells_ > max_covered_cells) {
        throw std::length_error(fmt::format(
            "the edits were painted on so many grids that they cover over {} cells at N = {}; "
            "choose a lower N",
            max_covered_cells, planet_grid_.n()));
    }
}

void EditLimits::add(const Edits& edits) {
    for (const std::shared_ptr<const Stroke>& stroke : edits) {
        if (!stroke) {
            throw std::invalid_argument("an edit is null; give a stroke");
        }
        add(*stroke);
    }
}

} // namespace hexplanet
