// The part of Viewer that acts on the cell under the pointer, whichever tool is in use.
#include "io/tables/cell_record.hpp"
#include "mesh/marks/point_markers.hpp"
#include "mesh/views/picking.hpp"
#include "viewer/viewer.hpp"
#include "viewer/wording.hpp"

#include <fmt/core.h>

namespace hexplanet {

std::optional<Cell> Viewer::cell_drawn_at(glm::dvec2 pixel) const {
    const std::optional<Hit> hit = pick(scene_, pixel);
    return hit ? std::optional(hit->cell) : std::nullopt;
}

void Viewer::select(std::optional<Cell> cell) {
    selected_ = cell;
    if (cell) {
        selected_place_ = planet().grid.centre(*cell);
    }
}

void Viewer::click(glm::dvec2 pixel) {
    const std::optional<Cell> cell = cell_drawn_at(pixel);
    if (tool_ == Tool::route && cell) {
        route_.click(*cell);
    } else if (tool_ != Tool::brush) {
        select(cell);
    }
}

void Viewer::second_click(glm::dvec2 pixel) {
    if (const std::optional<Cell> cell = cell_drawn_at(pixel); cell && tool_ == Tool::route) {
        route_.toggle_obstacle(*cell);
    }
}

void Viewer::dismiss() {
    select(std::nullopt);
    if (tool_ == Tool::route) {
        route_.remove_unit();
    }
}

void Viewer::go_to(std::string_view text) {
    attempt([&] {
        const Cell cell = planet().grid.parse_cell(text);
        select(cell);
        navigator_.fly_to(cell);
    });
}

void Viewer::visit_next_pentagon() {
    const Grid& grid = planet().grid;
    const auto per_square = static_cast<std::uint32_t>(grid.n() * grid.n());
    Cell next = grid.north_pole();
    if (selected_ && selected_ != grid.south_pole() && grid.is_pentagon(*selected_)) {
        next = selected_ == grid.north_pole() ? Cell{0} : Cell{selected_->id + per_square};
    }
    select(next);
    navigator_.fly_to(next);
}

std::vector<std::size_t> Viewer::selected_places() const {
    const auto& table = scene_.places;
    return table && selected_ ? points_in(*table, planet().grid, *selected_)
                              : std::vector<std::size_t>();
}

std::optional<std::string> Viewer::copy_selected() {
    if (!selected_) {
        messages_.add(Message::Kind::note, "Nothing to copy; click a cell first");
        return std::nullopt;
    }
    messages_.add(Message::Kind::note,
                  "Copied the record of " + coords_text(planet().grid, *selected_));
    return CellRecords(planet()).of(*selected_);
}

void Viewer::set_tool(Tool tool) {
    brush_.release();
    tool_ = tool;
}

bool Viewer::start_painting(glm::dvec2 pixel) {
    bool began = false;
    if (const std::optional<Cell> cell = cell_drawn_at(pixel); cell && tool_ == Tool::brush) {
        attempt([&] { began = brush_.press(*cell); });
    }
    return began;
}

void Viewer::paint_to(glm::dvec2 pixel) {
    brush_.drag(cell_drawn_at(pixel));
}

std::vector<Mark> Viewer::marks() const {
    const Grid& grid = planet().grid;
    std::vector<Mark> marks;
    const auto tint = [&](const auto& cells, Colour colour, float opacity) {
        for (const Cell cell : cells) {
            marks.push_back({cell, colour, opacity, 0});
        }
    };
    if (tool_ == Tool::route) {
        route_.add_marks(marks);
    } else if (tool_ == Tool::measure) {
        if (const std::optional<Cell> middle = selected_ ? selected_ : hovered_) {
            tint(grid.disk(*middle, highlight_radius_), hover_colour, 0.22F);
        }
        tint(path(), selection_colour, 0.35F);
    } else if (hovered_ && tool_ == Tool::brush) {
        brush_.add_marks(marks, *hovered_);
    } else if (hovered_) {
        tint(grid.neighbours(*hovered_), hover_colour, 0.18F);
    }
    if (hovered_ && !(tool_ == Tool::route && route_.unit())) {
        marks.push_back({*hovered_, hover_colour, 0.3F, 2});
    }
    if (selected_) {
        marks.push_back({*selected_, selection_colour, 0.3F, 3});
    }
    return marks;
}

std::vector<Cell> Viewer::path() const {
    if (tool_ == Tool::measure && selected_ && hovered_) {
        return planet().grid.line(*selected_, *hovered_);
    }
    return {route_.path().begin(), route_.path().end()};
}

std::string Viewer::tool_status() const {
    if (tool_ == Tool::route) {
        return route_.status();
    }
    if (tool_ == Tool::brush) {
        return document_.can_paint() ? "Drag to paint; right-drag to move the view"
                                     : "Waiting for the planet";
    }
    if (!selected_ || !hovered_) {
        return selected_ ? "Point at another cell" : "Click a cell to measure from";
    }
    const int steps = planet().grid.distance(*selected_, *hovered_);
    return fmt::format("{} step{}", grouped(steps), steps == 1 ? "" : "s");
}

} // namespace hexplanet
