#pragma once

#include <hexplanet/planet.hpp>

#include <functional>
#include <memory>
#include <optional>

namespace hexplanet {

struct Route {
    /// The sum over the cells entered, added in their order.
    double cost = 0;
    /// From the start to the goal, both included.
    std::vector<Cell> cells;
};

/// Pays Planet::cost() to enter a cell.
struct Walker {
    /// The greatest rise of Planet::elevation_m in one step; unset, any. Descents are free.
    std::optional<int> max_climb_m;
    friend bool operator==(const Walker&, const Walker&) = default;
};

/// A game's own cost of a step between neighbours, or nothing where the step is blocked. It may
/// differ each way. Steps are asked about in no set order, and must keep their cost during a query.
using StepCost = std::function<std::optional<double>(Cell from, Cell to)>;

/// Finds routes and ranges on one grid. It keeps its memory between queries, so that a short one
/// costs only the cells it visits, but nothing about a planet, which may be edited between them.
/// One solver serves one thread at a time.
///
/// Queries throw std::out_of_range for a cell outside the grid; std::invalid_argument for a planet
/// of another N, or a cost, budget or climb that is negative or NaN; and Cancelled through
/// `progress`. The solver stays usable.
class RouteSolver {
public:
    /// Reserves two bytes a cell, which the system supplies only as queries touch them.
    explicit RouteSolver(const Grid& grid);
    ~RouteSolver();
    RouteSolver(RouteSolver&&) noexcept;
    RouteSolver& operator=(RouteSolver&&) noexcept;

    /// The cheapest route, or nothing if there is none. A blocked start may be left, and the route
    /// from any cell to itself costs 0. Of the cheapest routes it is a straight one: Grid::line()
    /// if that is among them, and otherwise one that is pulled taut round what is in the way.
    std::optional<Route> route(const Planet& planet, Cell from, Cell to, const Walker& walker = {},
                               Progress* progress = nullptr);
    std::optional<Route> route(Cell from, Cell to, const StepCost& cost,
                               Progress* progress = nullptr);

    /// The cells that cost at most the budget to reach: the start, then the rest, cheapest first.
    /// One part in 10¹² is forgiven, so that a budget of 0.3 pays for three cells of 0.1.
    std::vector<Cell> reach(const Planet& planet, Cell from, double budget,
                            const Walker& walker = {}, Progress* progress = nullptr);
    std::vector<Cell> reach(Cell from, double budget, const StepCost& cost,
                            Progress* progress = nullptr);

private:
    struct Search;
    std::unique_ptr<Search> search_;
};

/// RouteSolver::route(), with a solver made for the one query.
std::optional<Route> find_route(const Planet& planet, Cell from, Cell to,
                                const Walker& walker = {});
std::optional<Route> find_route(const Grid& grid, Cell from, Cell to, const StepCost& cost);

/// RouteSolver::reach(), with a solver made for the one query.
std::vector<Cell> find_reach(const Planet& planet, Cell from, double budget,
                             const Walker& walker = {});
std::vector<Cell> find_reach(const Grid& grid, Cell from, double budget, const StepCost& cost);

} // namespace hexplanet
