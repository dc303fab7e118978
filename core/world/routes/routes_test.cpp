#include "world/routes/route_testing.hpp"

#include <gmock/gmock.h>

#include <queue>
#include <set>

namespace hexplanet {
namespace {

constexpr double blocked = HUGE_VAL;

std::vector<double> dijkstra(const Grid& grid, Cell from, const StepCost& step_cost) {
    using Entry = std::pair<double, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<double> costs(grid.size(), blocked);
    costs[from.id] = 0;
    for (open.emplace(0, from); !open.empty();) {
        const auto [cost, cell] = open.top();
        open.pop();
        for (const Cell next : grid.neighbours(cell)) {
            const double sum = cost + step_cost(cell, next).value_or(blocked);
            if (sum < costs[next.id]) {
                costs[next.id] = sum;
                open.emplace(sum, next);
            }
        }
    }
    return costs;
}

StepCost walking(const Planet& planet, Walker walker) {
    return [&planet, walker](Cell from, Cell to) {
        const int rise_m = planet.elevation_m[to] - planet.elevation_m[from];
        return rise_m > walker.max_climb_m.value_or(rise_m) ? std::nullopt : planet.cost(to);
    };
}

void expect_cheapest(const Grid& grid, const std::optional<Route>& route, Cell from, Cell to,
                     const StepCost& step_cost, double least) {
    ASSERT_EQ(route.has_value(), least != blocked) << from.id << " to " << to.id;
    if (!route) {
        return;
    }
    ASSERT_EQ(route->cells.front(), from);
    ASSERT_EQ(route->cells.back(), to);
    double sum = 0;
    for (std::size_t i = 1; i < route->cells.size(); ++i) {
        ASSERT_EQ(grid.distance(route->cells[i - 1], route->cells[i]), 1);
        sum += step_cost(route->cells[i - 1], route->cells[i]).value_or(blocked);
    }
    ASSERT_EQ(std::set(route->cells.begin(), route->cells.end()).size(), route->cells.size());
    ASSERT_EQ(route->cost, sum);
    ASSERT_NEAR(sum, least, least * 1e-14) << from.id << " to " << to.id;
}

void expect_range(const std::vector<Cell>& cells, const std::vector<double>& costs, double budget) {
    std::vector<Cell> expected;
    for (std::size_t id = 0; id < costs.size(); ++id) {
        if (costs[id] != blocked && costs[id] <= budget * (1 + 1e-12)) {
            expected.emplace_back(id);
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(cells, {}, [&](Cell cell) { return costs[cell.id]; }));
    std::vector<Cell> by_id = cells;
    std::ranges::sort(by_id);
    EXPECT_EQ(by_id, expected);
}

/// Scatters hills, and sea, lakes and obstacles on `share` of the cells.
void roughen(Planet& planet, double share, std::mt19937& random) {
    for (std::size_t id = 0; id < planet.grid.size(); ++id) {
        const auto kind = std::bernoulli_distribution(share)(random) ? random() % 3 : 3;
        planet.elevation_m.values[id] =
            static_cast<std::int16_t>(kind == 0 ? 0 : 1 + random() % 100);
        planet.drain.values[id] = kind == 1 ? Drain().with_lake(0) : Drain();
        planet.obstacles[id] = kind == 2;
    }
}

class Routes : public testing::Test {
protected:
    Cell any_cell(const Grid& grid) { return Cell{random() % grid.size()}; }

    std::mt19937 random{7};
};

TEST_F(Routes, WalkersMatchDijkstraWhileThePlanetIsEdited) {
    const std::vector<std::vector<double>> tile_costs{
        {1}, {1, 2, 3, 4, 5}, {0.25, 1, blocked}, {0.1, 0.7, 1e9}, {1e-9, 0.3, 1.37, 2.9, 41, 1e9}};
    for (const int n : {1, 2, 3, 5, 12, 40}) {
        RouteSolver solver{Grid(n)};
        for (const std::vector<double>& costs : tile_costs) {
            Planet planet = random_land(n, costs, random);
            for (int trial = 0; trial < (n < 40 ? 24 : 4); ++trial) {
                SCOPED_TRACE(fmt::format("N = {}, first cost {}, trial {}", n, costs[0], trial));
                roughen(planet, trial % 3 * 0.2, random);
                const Walker walker = trial % 2 == 0 ? Walker{} : Walker{trial * 3};
                const StepCost cost = walking(planet, walker);
                const Cell from = any_cell(planet.grid);
                const std::vector<double> least = dijkstra(planet.grid, from, cost);
                for (int goal = 0; goal < 12; ++goal) {
                    const Cell to = any_cell(planet.grid);
                    expect_cheapest(planet.grid, solver.route(planet, from, to, walker), from, to,
                                    cost, least[to.id]);
                }
                const double budget = least[any_cell(planet.grid).id];
                expect_range(solver.reach(planet, from, budget, walker), least, budget);
            }
        }
    }
}

TEST_F(Routes, OwnCostsMatchDijkstra) {
    const std::array costs{0.0, 0.1, 0.25, 1.0, 1.0, 3.7, 1e9, blocked};
    for (const int n : {1, 2, 4, 11}) {
        const Grid grid(n);
        RouteSolver solver(grid);
        for (std::uint64_t trial = 0; trial < 60; ++trial) {
            const StepCost cost = [&](Cell from, Cell to) -> std::optional<double> {
                std::uint64_t hash = (from.id * 7919 + to.id + (trial << 32)) * 0x9E3779B97F4A7C15;
                hash = (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9 >> 32;
                return hash / 8 % 6 < trial % 4 ? std::nullopt : std::optional(costs[hash % 8]);
            };
            const Cell from = any_cell(grid);
            const std::vector<double> least = dijkstra(grid, from, cost);
            for (int goal = 0; goal < 20; ++goal) {
                const Cell to = any_cell(grid);
                expect_cheapest(grid, solver.route(from, to, cost), from, to, cost, least[to.id]);
            }
            const double budget = least[any_cell(grid).id];
            expect_range(solver.reach(from, budget, cost), least, budget);
        }
    }
}

TEST_F(Routes, MatchDijkstraWhereManyTie) {
    // Patches of one cost, some free and some dearer northwards, give long stretches to straighten.
    const std::array costs{1.0, 1.0, 1.0, 2.0, 0.5, 0.0, blocked};
    for (const int n : {6, 13, 30}) {
        const Grid grid(n);
        RouteSolver solver(grid);
        for (int trial = 0; trial < 25; ++trial) {
            std::vector<double> ground(grid.size(), trial % 5 == 0 ? 0 : 1);
            for (int patch = 0; patch < 4 * trial; ++patch) {
                const double cost = costs[random() % costs.size()];
                const Cell centre = any_cell(grid);
                for (const Cell cell : grid.disk(centre, static_cast<int>(random() % (n / 2)))) {
                    ground[cell.id] = cost;
                }
            }
            const StepCost cost = [&](Cell from, Cell to) {
                const bool is_northwards =
                    grid.distance(to, grid.north_pole()) < grid.distance(from, grid.north_pole());
                return ground[to.id] * (is_northwards && trial % 2 == 0 ? 3 : 1);
            };
            const Cell from = any_cell(grid);
            const std::vector<double> least = dijkstra(grid, from, cost);
            for (int goal = 0; goal < 10; ++goal) {
                const Cell to = any_cell(grid);
                const std::optional<Route> route = solver.route(from, to, cost);
                expect_cheapest(grid, route, from, to, cost, least[to.id]);
                EXPECT_EQ(route.value_or(Route{}).cells,
                          find_route(grid, from, to, cost).value_or(Route{}).cells);
            }
        }
    }
}

TEST_F(Routes, TakesALongerRoadThatCostsLess) {
    Planet planet = random_land(16, {1, 0.25}, random);
    std::ranges::fill(planet.tile_id.values, 0);
    const auto at = [&](int r, int s) { return planet.grid.cell(Coords{r, s, 0}); };
    for (int s = 2; s <= 14; ++s) {
        planet.tile_id[at(7, s)] = 1;
    }
    // Two steps to the road, eight along it, and two back; the straight way costs 10.
    EXPECT_EQ(find_route(planet, at(5, 2), at(5, 12)).value_or(Route{}).cost, 1.25 + 2 + 2);
}

TEST_F(Routes, BlockedEnds) {
    Planet planet = random_land(8, {0.1}, random);
    const Cell cell = planet.grid.north_pole();
    planet.obstacles[cell.id] = true;
    EXPECT_FALSE(find_route(planet, Cell{0}, cell));
    EXPECT_TRUE(find_route(planet, cell, Cell{0}));
    EXPECT_THAT(find_route(planet, cell, cell).value_or(Route{}).cells, testing::ElementsAre(cell));
    EXPECT_THAT(find_reach(planet, cell, 0), testing::ElementsAre(cell));
    EXPECT_EQ(find_reach(planet, cell, 0.3).size(), 1 + 5 + 10 + 15);
    EXPECT_EQ(find_reach(planet, cell, 0.2999).size(), 1 + 5 + 10);
}

TEST_F(Routes, ShortAndWalledInQueriesVisitFewCells) {
    const Grid grid(2048);
    const Cell goal = grid.north_pole();
    int calls = 0;
    const StepCost wall = [&](Cell, Cell to) {
        ++calls;
        const int steps = grid.distance(to, goal);
        return steps == 3 ? std::nullopt : std::optional(steps < 3 ? 1e9 : 1);
    };
    EXPECT_FALSE(find_route(grid, Cell{0}, goal, wall));
    EXPECT_EQ(find_route(grid, Cell{0}, Cell{4}, wall).value_or(Route{}).cost, 4);
    EXPECT_EQ(find_reach(grid, Cell{0}, 1, wall).size(), 6);
    EXPECT_LT(calls, 500);
}

TEST_F(Routes, StopsWhenCancelledAndStaysUsable) {
    const Planet planet = random_land(16, {1}, random);
    const Cell south = planet.grid.south_pole();
    const Cell north = planet.grid.north_pole();
    RouteSolver solver(planet.grid);
    Progress progress;
    int calls = 0;
    const StepCost cancelling = [&](Cell, Cell) {
        if (++calls == 100) {
            progress.cancel();
        }
        return 1.0;
    };
    EXPECT_THROW(solver.route(south, north, cancelling, &progress), Cancelled);
    EXPECT_LT(calls, 106);
    EXPECT_THROW(solver.route(planet, south, north, {}, &progress), Cancelled);
    EXPECT_THROW(solver.reach(planet, south, 9, {}, &progress), Cancelled);
    EXPECT_EQ(solver.route(planet, south, north).value_or(Route{}).cost, 48);
}

TEST_F(Routes, RefusesWrongUsage) {
    const Planet planet = random_land(2, {1}, random);
    EXPECT_THROW(find_route(planet, Cell{0}, Cell{42}), std::out_of_range);
    EXPECT_THROW(find_route(planet, Cell{-1}, Cell{-1}), std::out_of_range);
    EXPECT_THROW(find_route(planet, Cell{0}, Cell{1}, {-1}), std::invalid_argument);
    EXPECT_THROW(RouteSolver(Grid(3)).reach(planet, Cell{0}, 1), std::invalid_argument);
    for (const double bad : {-1.0, std::nan("")}) {
        EXPECT_THROW(find_reach(planet, Cell{0}, bad), std::invalid_argument);
        EXPECT_THROW(find_route(planet.grid, Cell{0}, Cell{1}, [=](Cell, Cell) { return bad; }),
                     std::invalid_argument);
    }
}

} // namespace
} // namespace hexplanet
