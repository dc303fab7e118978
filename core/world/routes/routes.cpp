#include "world/routes/route_fronts.hpp"
#include "world/routes/route_pulling.hpp"
#include "world/routes/route_ties.hpp"

#include <stdexcept>
#include <string>

namespace hexplanet {
namespace {

void require_inside(const Grid& grid, std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) {
        static_cast<void>(grid.coords(cell));
    }
}

void validate(const Grid& grid, const Planet& planet, const Walker& walker) {
    if (planet.grid.n() != grid.n()) {
        throw std::invalid_argument("the solver is for N = " + std::to_string(grid.n()) +
                                    " but the planet has N = " + std::to_string(planet.grid.n()) +
                                    "; make a solver from the planet's grid");
    }
    if (walker.max_climb_m.value_or(0) < 0) {
        throw std::invalid_argument("the greatest climb is negative; use 0 m or more");
    }
}

/// The searches from both ends. The end that has done less work moves next, so an end that is
/// walled in is found out after about twice the cells inside its walls.
template <class Front>
struct Fronts {
    Front& start;
    Front& goal;
    const RouteMeeting& meeting;
    const Progress* progress;
    std::size_t start_work = 0;
    std::size_t goal_work = 0;

    void find_cheapest() {
        while (!meeting.is_final(start.next_cost(), goal.next_cost())) {
            advance();
        }
    }

    /// This takes a ring or two more of cells. The limit is for free steps, where all may tie.
    void find_ties() {
        const std::size_t most_work = 2 * (start_work + goal_work);
        while (!meeting.has_every_tie(start.next_cost(), goal.next_cost()) &&
               start_work + goal_work < most_work) {
            advance();
        }
    }

    [[gnu::always_inline]] void advance() {
        check(progress);
        if (goal.next_cost() == never || (start_work <= goal_work && start.next_cost() != never)) {
            start_work += start.expand().size();
        } else {
            goal_work += goal.expand().size();
        }
    }
};

Route priced(std::vector<Cell> cells, const StepCost& step_cost) {
    double cost = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        cost += step_cost(cells[i - 1], cells[i]).value_or(never);
    }
    return {cost, std::move(cells)};
}

template <class Front>
std::optional<Route> straight_cheapest(Fronts<Front> fronts, const RouteMarks& marks,
                                       const StepCost& step_cost) {
    fronts.find_cheapest();
    const std::optional<Crossing> crossing = fronts.meeting.cheapest();
    if (!crossing) {
        return std::nullopt;
    }
    const Route found =
        priced(joined(marks.trail_from(crossing->from), marks.trail_from(crossing->to)), step_cost);
    const Fares fares(step_cost, found.cost);
    const Fare least = fares.of_path(found.cells);
    Course course(marks.grid(), found.cells.front(), found.cells.back(), least);
    if (const std::vector<Cell>& line = course.leg_at(0).line;
        fares.of_path(line, least) <= least) {
        return priced(line, step_cost);
    }
    fronts.find_ties();
    std::vector<Cell> cells =
        cheapest_near(std::move(course), marks, fronts.meeting, fares, fronts.progress);
    return priced(pulled_taut(marks.grid(), std::move(cells), fares, fronts.progress), step_cost);
}

template <class Front>
std::vector<Cell> spread(Front& front, double budget, const Progress* progress) {
    if (!(budget >= 0)) {
        throw std::invalid_argument("the budget is negative or NaN; use 0 or more");
    }
    const double limit = budget * (1 + forgiven_share);
    std::vector<Cell> cells;
    while (front.next_cost() <= limit && front.next_cost() != never) {
        check(progress);
        const std::span<const Cell> expanded = front.expand();
        cells.insert(cells.end(), expanded.begin(), expanded.end());
    }
    return cells;
}

} // namespace

struct RouteSolver::Search {
    explicit Search(const Grid& grid) : marks(grid) {}

    RouteMarks& begin_query(std::initializer_list<Cell> ends) {
        require_inside(marks.grid(), ends);
        marks.begin_query();
        return marks;
    }

    RouteMarks marks;
    TileQueue start_queue;
    TileQueue goal_queue;
};

RouteSolver::RouteSolver(const Grid& grid) : search_(std::make_unique<Search>(grid)) {}
RouteSolver::~RouteSolver() = default;
RouteSolver::RouteSolver(RouteSolver&&) noexcept = default;
RouteSolver& RouteSolver::operator=(RouteSolver&&) noexcept = default;

std::optional<Route> RouteSolver::route(const Planet& planet, Cell from, Cell to,
                                        const Walker& walker, Progress* progress) {
    RouteMarks& marks = search_->begin_query({from, to});
    validate(marks.grid(), planet, walker);
    if (from == to) {
        return Route{0, {from}};
    }
    if (!planet.cost(to)) {
        return std::nullopt;
    }
    RouteMeeting meeting;
    WalkerFront start(End::start, from, planet, walker, marks, meeting, search_->start_queue);
    WalkerFront goal(End::goal, to, planet, walker, marks, meeting, search_->goal_queue);
    const StepCost walking = [&](Cell left, Cell entered) {
        const bool is_too_steep = walker.max_climb_m && !start.can_climb(left, entered);
        return is_too_steep ? never : planet.cost(entered).value_or(never);
    };
    return straight_cheapest<WalkerFront>({start, goal, meeting, progress}, marks, walking);
}

std::optional<Route> RouteSolver::route(Cell from, Cell to, const StepCost& cost,
                                        Progress* progress) {
    RouteMarks& marks = search_->begin_query({from, to});
    if (from == to) {
        return Route{0, {from}};
    }
    RouteMeeting meeting;
    StepFront start(End::start, from, cost, marks, meeting);
    StepFront goal(End::goal, to, cost, marks, meeting);
    return straight_cheapest<StepFront>({start, goal, meeting, progress}, marks, cost);
}

std::vector<Cell> RouteSolver::reach(const Planet& planet, Cell from, double budget,
                                     const Walker& walker, Progress* progress) {
    RouteMarks& marks = search_->begin_query({from});
    validate(marks.grid(), planet, walker);
    RouteMeeting unused;
    WalkerFront front(End::start, from, planet, walker, marks, unused, search_->start_queue);
    return spread(front, budget, progress);
}

std::vector<Cell> RouteSolver::reach(Cell from, double budget, const StepCost& cost,
                                     Progress* progress) {
    RouteMeeting unused;
    StepFront front(End::start, from, cost, search_->begin_query({from}), unused);
    return spread(front, budget, progress);
}

std::optional<Route> find_route(const Planet& planet, Cell from, Cell to, const Walker& walker) {
    return RouteSolver(planet.grid).route(planet, from, to, walker);
}

std::optional<Route> find_route(const Grid& grid, Cell from, Cell to, const StepCost& cost) {
    return RouteSolver(grid).route(from, to, cost);
}

std::vector<Cell> find_reach(const Planet& planet, Cell from, double budget, const Walker& walker) {
    return RouteSolver(planet.grid).reach(planet, from, budget, walker);
}

std::vector<Cell> find_reach(const Grid& grid, Cell from, double budget, const StepCost& cost) {
    return RouteSolver(grid).reach(from, budget, cost);
}

} // namespace hexplanet
