#pragma once

#include "mesh/marks/marks.hpp"
#include "viewer/document/document.hpp"

#include <hexplanet/routes.hpp>

namespace hexplanet {

/// A unit that shows its range and its routes, and walks them. Searches run in the background.
class RouteTool {
public:
    static constexpr double max_budget = 50;

    struct Options {
        double budget = 8;
        Walker walker;
        friend bool operator==(const Options&, const Options&) = default;
    };
    /// The unit is this share of the way from one cell to the next.
    struct Stride {
        Cell from;
        Cell to;
        double share = 0;
    };

    explicit RouteTool(Document& document) : document_(document) {}

    Options& options() { return options_; }

    /// Places the unit; once placed, sends it there, or picks it up if it stands there.
    void click(Cell cell);
    void toggle_obstacle(Cell cell);
    void remove_unit();
    /// Call when the planet has been replaced. The unit stays at the same place.
    void follow_grid();
    /// Call before each frame, with the cell under the pointer.
    void advance(double now_s, std::optional<Cell> hovered);

    std::optional<Stride> unit() const;
    bool is_walking() const { return destination_.has_value(); }
    bool is_busy() const { return is_walking() || !document_.queries().is_idle(); }
    /// What is left of the route being walked, or else the route to the pointer.
    std::span<const Cell> path() const;
    /// One line for the user: the route's cost, why there is none, or what to do next.
    std::string status() const;
    void add_marks(std::vector<Mark>& marks) const;

private:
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

    const Planet& planet() const { return document_.world().planet(); }
    void stand_on(Cell cell);
    void ask(const Question& question);
    void walk(double elapsed_s);

    Document& document_;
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

inline constexpr Colour route_colour{255, 224, 130};

} // namespace hexplanet
