#include "viewer/navigation/selection.hpp"

#include "io/tables/cell_record.hpp"
#include "mesh/marks/point_markers.hpp"
#include "mesh/views/picking.hpp"
#include "viewer/wording.hpp"

namespace hexplanet {

std::optional<Cell> Selection::cell_drawn_at(glm::dvec2 pixel) const {
    const std::optional<Hit> hit = pick(scene_, pixel);
    return hit ? std::optional(hit->cell) : std::nullopt;
}

void Selection::select(std::optional<Cell> cell) {
    selected_ = cell;
    if (cell) {
        selected_place_ = grid().centre(*cell);
    }
}

void Selection::go_to(std::string_view text) {
    messages_.attempt([&] {
        const Cell cell = grid().parse_cell(text);
        select(cell);
        navigator_.fly_to(cell);
    });
}

void Selection::visit_next_pentagon() {
    const auto per_square = static_cast<std::uint32_t>(grid().n() * grid().n());
    Cell next = grid().north_pole();
    if (selected_ && selected_ != grid().south_pole() && grid().is_pentagon(*selected_)) {
        next = selected_ == grid().north_pole() ? Cell{0} : Cell{selected_->id + per_square};
    }
    select(next);
    navigator_.fly_to(next);
}

std::vector<std::size_t> Selection::places() const {
    const auto& table = scene_.places;
    return table && selected_ ? points_in(*table, grid(), *selected_) : std::vector<std::size_t>();
}

std::optional<std::string> Selection::copy() {
    if (!selected_) {
        messages_.add(Message::Kind::note, "Nothing to copy; click a cell first");
        return std::nullopt;
    }
    messages_.add(Message::Kind::note, "Copied the record of " + coords_text(grid(), *selected_));
    return CellRecords(scene_.surface->planet()).of(*selected_);
}

void Selection::follow_planet() {
    selected_ = selected_ ? std::optional(grid().cell_at(selected_place_)) : std::nullopt;
    hovered_.reset();
}

} // namespace hexplanet
