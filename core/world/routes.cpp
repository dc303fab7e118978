#include "world/route_fronts.hpp"

#include <stdexcept>
#include <string>

namespace hexplanet {
namespace {

/// More than the rounding that a sum of thousands of costs gathers.
constexpr double forgiven_share = 1e-12;

void check(const Progress* progress) {
    if (progress != nullptr) {
        progress->check();
    }
}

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

/// The cells of the cheapest route, or none. The end that has done less work moves next, so an end
/// that is walled in is found out after about twice the cells inside its walls.
template <class Front>
std::vector<Cell> meet(Front& start, Front& goal, const RouteMarks& marks,
                       const RouteMeeting& meeting, const Progress* progress) {
    std::size_t start_work = 0;
    std::size_t goal_work = 0;
    while (!meeting.is_final(start.next_cost(), goal.next_cost())) {
        check(progress);
        if (goal.next_cost() == never || (start_work <= goal_work && start.next_cost() != never)) {
            start_work += start.expand().size();
        } else {
            goal_work += goal.expand().size();
        }
    }
    const auto& step = meeting.step();
    if (!step) {
        return {};
    }
    std::vector<Cell> cells = marks.trail_from(step->front());
    std::ranges::reverse(cells);
    const std::vector<Cell> rest = marks.trail_from(step->back());
    cells.insert(cells.end(), rest.begin(), rest.end());
    return cells;
}

std::optional<Route> priced(std::vector<Cell> cells, const StepCost& step_cost) {
    if (cells.empty()) {
        return std::nullopt;
    }
    double cost = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        cost += step_cost(cells[i - 1], cells[i]).value_or(never);
    }
    return Route{cost, std::move(cells)};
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
    return priced(meet(start, goal, marks, meeting, progress),
                  [&](Cell, Cell entered) { return planet.cost(entered); });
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
    return priced(meet(start, goal, marks, meeting, progress), cost);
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
