#include <hexplanet/routes.hpp>

#include <cmath>
#include <queue>
#include <unordered_map>

namespace hexplanet {

struct RouteSolver::Search {
    struct Label {
        double cost;
        Cell previous;
    };
    std::unordered_map<Cell, Label> labels;

    void run(const Planet& planet, Cell from, std::optional<Cell> to, double budget,
             const Walker& walker, Progress* progress) {
        using Entry = std::pair<double, Cell>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        labels = {{from, {0, from}}};
        open.emplace(0, from);
        while (!open.empty() && open.top().second != to) {
            const auto [cost, cell] = open.top();
            open.pop();
            if (progress != nullptr) {
                progress->check();
            }
            for (const Cell next : planet.grid.neighbours(cell)) {
                const auto step = planet.cost(next);
                const int rise_m = planet.elevation_m[next] - planet.elevation_m[cell];
                if (!step || rise_m > walker.max_climb_m.value_or(rise_m) ||
                    cost + *step > budget) {
                    continue;
                }
                Label& label = labels.try_emplace(next, Label{HUGE_VAL, cell}).first->second;
                if (cost + *step < label.cost) {
                    label = {cost + *step, cell};
                    open.emplace(label.cost, next);
                }
            }
        }
    }
};

RouteSolver::RouteSolver(const Grid& /*grid*/) : search_(std::make_unique<Search>()) {}
RouteSolver::~RouteSolver() = default;

std::optional<Route> RouteSolver::route(const Planet& planet, Cell from, Cell to,
                                        const Walker& walker, Progress* progress) {
    search_->run(planet, from, to, HUGE_VAL, walker, progress);
    if (!search_->labels.contains(to)) {
        return std::nullopt;
    }
    Route route{search_->labels[to].cost, {to}};
    while (route.cells.back() != from) {
        route.cells.push_back(search_->labels[route.cells.back()].previous);
    }
    std::ranges::reverse(route.cells);
    return route;
}

std::vector<Cell> RouteSolver::reach(const Planet& planet, Cell from, double budget,
                                     const Walker& walker, Progress* progress) {
    search_->run(planet, from, std::nullopt, budget * (1 + 1e-12), walker, progress);
    std::vector<Cell> cells;
    for (const auto& [cell, label] : search_->labels) {
        cells.push_back(cell);
    }
    return cells;
}

} // namespace hexplanet
