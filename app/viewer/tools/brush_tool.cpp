#include "viewer/tools/brush_tool.hpp"

namespace hexplanet {

std::span<const std::string_view> BrushTool::kind_names() {
    static constexpr std::string_view names[] = {"Tile",    "Raise",    "Lower",
                                                 "Flatten", "Obstacle", "Erase"};
    return names;
}

Brush BrushTool::brush_at(Cell cell) const {
    const Planet& planet = document_.world().planet();
    switch (options_.kind) {
    case Kind::tile:
        return {Brush::Kind::tile, options_.tile};
    case Kind::raise:
        return {Brush::Kind::raise, "", options_.step_m};
    case Kind::lower:
        return {Brush::Kind::raise, "", -options_.step_m};
    case Kind::flatten:
        return {Brush::Kind::elevation, "", planet.elevation_m[cell]};
    case Kind::obstacle:
        return {planet.has_obstacle(cell) ? Brush::Kind::unblock : Brush::Kind::block};
    case Kind::erase:
        break;
    }
    return {Brush::Kind::erase};
}

bool BrushTool::press(Cell cell) {
    last_.reset();
    if (!document_.begin_stroke(brush_at(cell))) {
        return false;
    }
    drag(cell);
    return true;
}

void BrushTool::drag(std::optional<Cell> cell) {
    const Grid& grid = document_.world().planet().grid;
    if (cell && cell != last_) {
        // Each step adds only the brush's rim, since the rest lies in the disk before it.
        std::vector<Cell> cells = grid.disk(*cell, options_.radius);
        if (last_ && grid.contains(*last_)) {
            for (const Cell passed : grid.line(*last_, *cell)) {
                const std::vector<Cell> rim = grid.ring(passed, options_.radius);
                cells.insert(cells.end(), rim.begin(), rim.end());
            }
        }
        document_.dab(cells);
    }
    last_ = cell;
}

void BrushTool::release() {
    document_.end_stroke();
}

void BrushTool::add_marks(std::vector<Mark>& marks, Cell hovered) const {
    const Colour colour = document_.can_paint() ? Colour{255, 255, 255} : Colour{120, 120, 120};
    for (const Cell cell : document_.world().planet().grid.ring(hovered, options_.radius)) {
        marks.push_back({cell, colour, 0.22F, 1.5F});
    }
}

} // namespace hexplanet
