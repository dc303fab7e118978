#include "viewer/tools/tool.hpp"

#include <hexplanet/routes.hpp>

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace hexplanet {

/// A unit that shows its range and its routes, and walks them. Searches run in the background.
class RouteTool : public Tool {
public:
    using Tool::Tool;

    std::string_view name() const override { return "Route"; }
    std::vector<HelpRow> help() const override {
        return {{"Right-click", "With the route tool, drop or remove an obstacle"}};
    }
    std::vector<ToolOption> option_rows() override {
        return {{"Range", "The cost that the unit can spend in one turn",
                 ToolOption::WholeNumber{options_.budget, 0, 50}},
                {"Climb", "The greatest rise in one step; all the way to the right is any",
                 ToolOption::Limit{options_.walker.max_climb_m, 3000, " m"}}};
    }
    std::string status() const override;

    /// Places the unit; once placed, sends it there, or picks it up if it stands there.
    void click(const Aim& aim) override;
    void second_click(const Aim& aim) override;
    void dismiss() override { remove_unit(); }
    void show(ToolOverlay& overlay) const override;

    void show_always(ToolOverlay& overlay) const override;
    void advance(double now_s, bool is_in_use) override;
    bool is_moving() const override { return destination_.has_value(); }
    /// The unit stays at the same place.
    void follow_planet() override;
    void leave_world() override { remove_unit(); }

private:
    struct Options {
        int budget = 8;
        Walker walker;
        friend bool operator==(const Options&, const Options&) = default;
    };
    struct Question {
        std::weak_ptr<const Surface> surface;
        std::uint32_t revision = 0;
        Options options;
        Cell from;
        std::optional<Cell> goal;

        bool operator==(const Question& other) const;
    };
    struct Answer {
        Question question;
        std::vector<Cell> range;
        std::optional<Route> route;
    };

    void stand_on(Cell cell);
    void remove_unit();
    void ask(const Question& question);
    void walk(double elapsed_s);

    Options options_;
    std::optional<Grid> grid_;
    std::shared_ptr<RouteSolver> solver_;
    std::optional<Cell> unit_;
    /// Outlives changes of the grid.
    glm::dvec3 unit_place_{0};
    std::optional<Cell> destination_;
    std::optional<Question> asked_;
    std::optional<Answer> answer_;
    /// Along the answer's route, while there is a destination.
    double steps_walked_ = 0;
    double now_s_ = 0;
};

bool RouteTool::Question::operator==(const Question& other) const {
    return surface.lock() == other.surface.lock() && revision == other.revision &&
           options == other.options && from == other.from && goal == other.goal;
}

void RouteTool::click(const Aim& aim) {
    if (!aim.cell) {
        return Tool::click(aim);
    }
    const Cell cell = *aim.cell;
    follow_planet();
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

void RouteTool::second_click(const Aim& aim) {
    if (aim.cell &&
        document().begin_stroke(
            {planet().has_obstacle(*aim.cell) ? Brush::Kind::unblock : Brush::Kind::block})) {
        document().dab({&*aim.cell, 1});
        document().end_stroke();
    }
}

void RouteTool::remove_unit() {
    document().queries().drop();
    unit_ = destination_ = std::nullopt;
    answer_.reset();
}

void RouteTool::stand_on(Cell cell) {
    unit_ = cell;
    unit_place_ = grid().centre(cell);
}

void RouteTool::follow_planet() {
    if (grid_ && grid_->n() == grid().n() && grid_->layout() == grid().layout()) {
        return;
    }
    grid_ = grid();
    solver_.reset();
    unit_ = unit_ ? std::optional(grid().cell_at(unit_place_)) : std::nullopt;
    destination_.reset();
    answer_.reset();
}

void RouteTool::advance(double now_s, bool is_in_use) {
    const double elapsed_s = std::min(now_s - std::exchange(now_s_, now_s), 0.1);
    follow_planet();
    if (!unit_) {
        return;
    }
    const std::shared_ptr<Surface>& surface = document().model().surface;
    const std::optional<Cell> hovered = is_in_use ? selection().hovered() : std::nullopt;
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
    if (asked_ == question && !document().queries().is_idle()) {
        return;
    }
    document().queries().drop();
    asked_ = question;
    solver_ = solver_ ? solver_ : std::make_shared<RouteSolver>(grid());
    document().queries().start(
        "Finding a route",
        [this, question, solver = solver_,
         world = document().model().world](Progress& progress) -> Jobs::Completion {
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

void RouteTool::show_always(ToolOverlay& overlay) const {
    // What is left of the route being walked, or else the route to the pointer.
    std::span<const Cell> ahead;
    if (answer_ && answer_->route) {
        ahead = std::span(answer_->route->cells).subspan(static_cast<std::size_t>(steps_walked_));
        overlay.path.assign(ahead.begin(), ahead.end());
    }
    if (destination_ && ahead.size() > 1) {
        overlay.pawns.push_back({ahead[0], ahead[1], steps_walked_ - std::floor(steps_walked_)});
    } else if (unit_) {
        overlay.pawns.push_back({*unit_, *unit_});
    }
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

void RouteTool::show(ToolOverlay& overlay) const {
    // More would slow every frame; the range's inside then goes unmarked.
    constexpr std::size_t most_range_marks = 10'000;
    overlay.marks_hovered = !unit_;
    if (!answer_) {
        return;
    }
    const auto in_range = [&](Cell cell) {
        return std::ranges::binary_search(answer_->range, cell);
    };
    for (const Cell cell : destination_ ? std::span<const Cell>() : answer_->range) {
        if (answer_->range.size() <= most_range_marks ||
            !std::ranges::all_of(grid().neighbours(cell), in_range)) {
            overlay.marks.push_back({cell, {150, 215, 255}, 0.3F, 0.6F});
        }
    }
    if (const std::optional<Cell> goal = answer_->question.goal) {
        overlay.marks.push_back(
            {*goal, answer_->route ? route_colour : Colour{255, 90, 80}, 0.35F, 2.5F});
    }
}

template std::unique_ptr<Tool> make_tool<RouteTool>(const Workbench&);

} // namespace hexplanet
