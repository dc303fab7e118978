#include "viewer/tools/route_tool.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace hexplanet {
namespace {

/// More would slow every frame; the range's inside then goes unmarked.
constexpr std::size_t most_range_marks = 10'000;

} // namespace

bool RouteTool::Question::operator==(const Question& other) const {
    return surface.lock() == other.surface.lock() && revision == other.revision &&
           options == other.options && from == other.from && goal == other.goal;
}

void RouteTool::click(Cell cell) {
    follow_grid();
    if (unit_ == cell) {
        remove_unit();
    } else if (unit_) {
        destination_ = cell;
        steps_walked_ = 0;
        if (answer_ && answer_->question.from != unit_) {
            answer_.reset();
        }
    } else {
        stand_on(cell);
    }
}

void RouteTool::toggle_obstacle(Cell cell) {
    if (document_.begin_stroke(
            {planet().has_obstacle(cell) ? Brush::Kind::unblock : Brush::Kind::block})) {
        document_.dab({&cell, 1});
        document_.end_stroke();
    }
}

void RouteTool::remove_unit() {
    document_.queries().drop();
    unit_ = destination_ = std::nullopt;
    answer_.reset();
}

void RouteTool::stand_on(Cell cell) {
    unit_ = cell;
    unit_place_ = planet().grid.centre(cell);
}

void RouteTool::follow_grid() {
    const Grid& grid = planet().grid;
    if (grid_ && grid_->n() == grid.n() && grid_->layout() == grid.layout()) {
        return;
    }
    grid_ = grid;
    solver_.reset();
    unit_ = unit_ ? std::optional(grid.cell_at(unit_place_)) : std::nullopt;
    destination_.reset();
    answer_.reset();
}

void RouteTool::advance(double now_s, std::optional<Cell> hovered) {
    const double elapsed_s = std::min(now_s - std::exchange(now_s_, now_s), 0.1);
    follow_grid();
    if (!unit_) {
        return;
    }
    const std::shared_ptr<Surface>& surface = document_.model().surface;
    Question question{surface, surface->revision(), options_, *unit_,
                      destination_ ? destination_ : hovered};
    // A walk keeps its route for as long as nothing else has changed.
    Question from_the_start = question;
    from_the_start.from = destination_ && answer_ ? answer_->question.from : *unit_;
    if (!answer_ || answer_->question != from_the_start) {
        ask(question);
    } else if (destination_) {
        walk(elapsed_s);
    }
}

void RouteTool::ask(const Question& question) {
    if (asked_ == question && !document_.queries().is_idle()) {
        return;
    }
    document_.queries().drop();
    asked_ = question;
    solver_ = solver_ ? solver_ : std::make_shared<RouteSolver>(planet().grid);
    document_.queries().start(
        "Finding a route",
        [this, question, solver = solver_,
         world = document_.model().world](Progress& progress) -> Jobs::Completion {
            const auto& [budget, walker] = question.options;
            Answer answer{question,
                          solver->reach(world->planet(), question.from, budget, walker, &progress),
                          {}};
            std::ranges::sort(answer.range);
            if (question.goal) {
                answer.route = solver->route(world->planet(), question.from, *question.goal, walker,
                                             &progress);
            }
            return [this, answer = std::move(answer)] {
                answer_ = answer;
                steps_walked_ = 0;
            };
        });
}

void RouteTool::walk(double elapsed_s) {
    constexpr double least_steps_per_s = 5;
    constexpr double longest_walk_s = 6;
    if (!answer_ || !answer_->route) {
        destination_.reset();
        return;
    }
    const std::vector<Cell>& cells = answer_->route->cells;
    const auto steps = static_cast<double>(cells.size() - 1);
    steps_walked_ += elapsed_s * std::max(least_steps_per_s, steps / longest_walk_s);
    stand_on(cells[static_cast<std::size_t>(std::min(steps_walked_, steps))]);
    if (steps_walked_ >= steps) {
        destination_.reset();
        answer_.reset();
        steps_walked_ = 0;
    }
}

std::span<const Cell> RouteTool::path() const {
    if (!answer_ || !answer_->route) {
        return {};
    }
    return std::span(answer_->route->cells).subspan(static_cast<std::size_t>(steps_walked_));
}

std::optional<RouteTool::Stride> RouteTool::unit() const {
    if (!unit_) {
        return std::nullopt;
    }
    if (destination_ && path().size() > 1) {
        return Stride{path()[0], path()[1], steps_walked_ - std::floor(steps_walked_)};
    }
    return Stride{*unit_, *unit_};
}

std::string RouteTool::status() const {
    if (!unit_) {
        return "Click a cell to place the unit";
    }
    if (!answer_ || !answer_->question.goal || answer_->question.goal == answer_->question.from) {
        return "Click a goal; right-click to drop or remove an obstacle";
    }
    if (const std::optional<Route>& route = answer_->route) {
        return fmt::format("Cost {:g} in {} steps{}", route->cost, route->cells.size() - 1,
                           route->cost > options_.budget ? ", beyond the range" : "");
    }
    const Cell goal = *answer_->question.goal;
    return planet().cost(goal) ? "Unreachable: there is no way round"
                               : (planet().is_water(goal) ? "Unreachable: that is water"
                                                          : "Unreachable: that cell is blocked");
}

void RouteTool::add_marks(std::vector<Mark>& marks) const {
    if (!answer_) {
        return;
    }
    const auto in_range = [&](Cell cell) {
        return std::ranges::binary_search(answer_->range, cell);
    };
    for (const Cell cell : destination_ ? std::span<const Cell>() : answer_->range) {
        if (answer_->range.size() <= most_range_marks ||
            !std::ranges::all_of(planet().grid.neighbours(cell), in_range)) {
            marks.push_back({cell, {150, 215, 255}, 0.3F, 0.6F});
        }
    }
    if (const std::optional<Cell> goal = answer_->question.goal) {
        marks.push_back({*goal, answer_->route ? route_colour : Colour{255, 90, 80}, 0.35F, 2.5F});
    }
}

} // namespace hexplanet
