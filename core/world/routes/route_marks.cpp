#include "world/routes/route_marks.hpp"

#include <algorithm>
#include <limits>
#include <new>

namespace hexplanet {

RouteMarks::RouteMarks(const Grid& grid) : grid_(grid) {
    allocate();
}

void RouteMarks::allocate() {
    // Unlike a vector, calloc leaves a large block's pages untouched until they are used.
    auto* marks = static_cast<Mark*>(std::calloc(grid_.size(), sizeof(Mark)));
    if (marks == nullptr) {
        throw std::bad_alloc();
    }
    marks_.reset(marks);
    seen_ = 0;
}

void RouteMarks::begin_query() {
    if (seen_ + marks_per_query > std::numeric_limits<Mark>::max()) {
        allocate();
    }
    seen_ += marks_per_query;
}

void RouteMarks::claim(End end, Cell cell, Cell parent) {
    const Around<Cell> around = grid_.neighbours(cell);
    const auto link = cell == parent ? no_link
                                     : first_neighbour_link +
                                           (std::ranges::find(around, parent) - around.begin());
    data()[cell.id] = static_cast<Mark>(claim_by(end) + link);
}

std::vector<Cell> RouteMarks::trail_from(Cell cell) const {
    std::vector<Cell> trail{cell};
    while (const std::optional<Cell> next = parent(trail.back())) {
        trail.push_back(*next);
    }
    return trail;
}

} // namespace hexplanet
