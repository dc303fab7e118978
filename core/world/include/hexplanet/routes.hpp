#pragma once

#include <hexplanet/planet.hpp>

#include <functional>

namespace hexplanet {

struct Route {
    /// The sum over the cells entered.
    double cost = 0;
    /// From the start to the goal, both included.
    std::vector<Cell> cells;
};

/// Pays Planet::cost() to enter a cell.
struct Walker {
    /// The greatest rise in one step; unset, any.
    std::optional<int> max_climb_m;
    friend bool operator==(const Walker&, const Walker&) = default;
};

/// Finds routes and ranges on one grid. It keeps its memory between queries, so that a short one
/// costs only the cells it visits. One solver serves one thread at a time.
class RouteSolver {
public:
    explicit RouteSolver(const Grid& grid);
    ~RouteSolver();

    /// The cheapest route, or nothing if there is none. Throws Cancelled through `progress`.
    std::optional<Route> route(const Planet& planet, Cell from, Cell to, const Walker& walker = {},
                               Progress* progress = nullptr);
    /// The cells, the start included, that cost at most the budget to reach.
    std::vector<Cell> reach(const Planet& planet, Cell from, double budget,
                            const Walker& walker = {}, Progress* progress = nullptr);

private:
    struct Search;
    std::unique_ptr<Search> search_;
};

} // namespace hexplanet
