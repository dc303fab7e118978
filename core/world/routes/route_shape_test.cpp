// Which of the cheapest routes is given. That they are the cheapest is in routes_test.cpp.
#include "world/routes/route_testing.hpp"

#include <gmock/gmock.h>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <numbers>

namespace hexplanet {
namespace {

constexpr TileId plain = 0;
constexpr TileId marsh = 1;
constexpr TileId rock = 2;

/// The first square of a planet, which lies flat, with rock all round it.
class FlatRoutes : public testing::Test {
protected:
    static constexpr int n = 160;

    /// In cell widths.
    static glm::dvec2 place(int r, int s) { return {r - s / 2.0, s * std::numbers::sqrt3 / 2}; }
    glm::dvec2 place(Cell cell) const {
        const Coords coords = planet.grid.coords(cell);
        return place(coords.r, coords.s);
    }
    Cell at(int r, int s) const { return planet.grid.cell(Coords{r, s, 0}); }

    void lay(const std::function<TileId(int r, int s)>& tile) {
        std::ranges::fill(planet.tile_id.values, rock);
        for (int s = 0; s < n; ++s) {
            for (int r = 0; r < n; ++r) {
                planet.tile_id[at(r, s)] = tile(r, s);
            }
        }
    }

    /// How far the routes between the ends of `course`, each way and by each kind of cost, stray.
    double farthest_from(const std::vector<glm::dvec2>& course, Cell from, Cell to) const {
        const StepCost own = [&](Cell, Cell entered) { return planet.cost(entered); };
        double farthest = 0;
        for (const auto& route :
             {find_route(planet, from, to), find_route(planet, to, from),
              find_route(planet.grid, from, to, own), find_route(planet.grid, to, from, own)}) {
            for (const Cell cell : route.value().cells) {
                farthest = std::max(farthest, distance_to(course, place(cell)));
            }
        }
        return farthest;
    }

    static double distance_to(const std::vector<glm::dvec2>& course, glm::dvec2 point) {
        double least = HUGE_VAL;
        for (std::size_t i = 1; i < course.size(); ++i) {
            const glm::dvec2 leg = course[i] - course[i - 1];
            const double share =
                std::clamp(dot(point - course[i - 1], leg) / dot(leg, leg), 0., 1.);
            least = std::min(least, distance(point, course[i - 1] + share * leg));
        }
        return least;
    }

    /// The upper hull of the ends and of the open cells beside rock: where a string would lie.
    std::vector<glm::dvec2> string_over_rock(Cell from, Cell to) const {
        const glm::dvec2 along = place(to) - place(from);
        const auto cross = [](glm::dvec2 a, glm::dvec2 b) { return a.x * b.y - a.y * b.x; };
        std::vector<glm::dvec2> points;
        for (int s = 2; s < n - 2; ++s) {
            for (int r = 2; r < n - 2; ++r) {
                if (std::ranges::any_of(planet.grid.neighbours(at(r, s)),
                                        [&](Cell next) { return !planet.cost(next); })) {
                    points.push_back(place(r, s));
                }
            }
        }
        std::vector<glm::dvec2> hull{place(from)};
        while (hull.back() != place(to)) {
            glm::dvec2 next = place(to);
            for (const glm::dvec2 point : points) {
                const glm::dvec2 leg = point - hull.back();
                if (dot(leg, along) > 0 && cross(next - hull.back(), leg) > 1e-9) {
                    next = point;
                }
            }
            hull.push_back(next);
        }
        return hull;
    }

    std::mt19937 random{3};
    Planet planet = random_land(n, {1.1, 2.3, HUGE_VAL}, random);
};

TEST(StraightRoutes, AreLinesOnEvenGround) {
    std::mt19937 random(5);
    for (const int n : {1, 2, 3, 4, 7, 32, 101}) {
        const Planet planet = random_land(n, {0.1}, random);
        const Grid& grid = planet.grid;
        RouteSolver solver(grid);
        const StepCost even = [](Cell, Cell) { return 0.7; };
        const auto expect_line = [&](Cell from, Cell to) {
            const std::vector<Cell> line = grid.line(from, to);
            ASSERT_EQ(solver.route(planet, from, to).value().cells, line);
            ASSERT_EQ(solver.route(planet, from, to, {0}).value().cells, line);
            ASSERT_EQ(solver.route(from, to, even).value().cells, line);
        };
        expect_line(grid.south_pole(), grid.north_pole());
        const std::size_t size = grid.size();
        for (std::size_t pair = 0; pair < (n <= 3 ? size * size : 4000 / n); ++pair) {
            const std::size_t index = n <= 3 ? pair : random() % size * size + random() % size;
            expect_line(Cell{index / size}, Cell{index % size});
        }
    }
}

TEST_F(FlatRoutes, BendOnlyAtTheEndsOfWalls) {
    lay([](int r, int s) { return (r == 50 && s < 45) || (r == 100 && s > 55) ? rock : plain; });
    const std::vector course{place(5, 10), place(50, 45), place(100, 55), place(155, 95)};
    EXPECT_LT(farthest_from(course, at(5, 10), at(155, 95)), 1.5);
}

TEST_F(FlatRoutes, HugRoundObstacles) {
    for (const int radius : {3, 8, 15, 25, 35}) {
        for (const int last_row : {55, 75, 95}) {
            // The line cuts the rock well above its middle.
            const glm::dvec2 middle = place(80, (20 + last_row) / 2 - radius * 3 / 4);
            lay([&](int r, int s) {
                return distance(place(r, s), middle) < radius ? rock : plain;
            });
            const Cell from = at(5, 20);
            const Cell to = at(155, last_row);
            EXPECT_LT(farthest_from(string_over_rock(from, to), from, to), 2)
                << "radius " << radius << ", row " << last_row;
        }
    }
}

TEST_F(FlatRoutes, KeepTheirCourseThroughScatteredObstacles) {
    for (const TileId scattered : {marsh, rock}) {
        lay([&](int, int) { return random() % 16 == 0 ? scattered : plain; });
        planet.tile_id[at(5, 10)] = planet.tile_id[at(155, 85)] = plain;
        EXPECT_LT(farthest_from({place(5, 10), place(155, 85)}, at(5, 10), at(155, 85)), 4);
    }
}

TEST_F(FlatRoutes, RunStraightBetweenWallsThroughScatteredObstacles) {
    const std::vector course{place(5, 20), place(40, 70), place(110, 30), place(155, 95)};
    for (int trial = 0; trial < 5; ++trial) {
        lay([&](int r, int s) {
            const bool is_wall = (r == 40 && s < 70) || (r == 110 && s > 30);
            const bool is_by_a_bend = std::ranges::any_of(
                course, [&](glm::dvec2 bend) { return distance(bend, place(r, s)) < 4; });
            return is_wall || (!is_by_a_bend && random() % 16 == 0) ? rock : plain;
        });
        EXPECT_LT(farthest_from(course, at(5, 20), at(155, 95)), 4);
    }
}

TEST_F(FlatRoutes, KeepTheirCourseAcrossDearerGround) {
    // Its shortest crossing runs along a column, which the line does not.
    lay([](int r, int s) { return std::abs(2 * s - r - 20) < 4 ? marsh : plain; });
    EXPECT_LT(farthest_from({place(5, 2), place(155, 110)}, at(5, 2), at(155, 110)), 4);
}

TEST_F(FlatRoutes, GoRoundACliffUpwardsAndStraightDownIt) {
    lay([](int, int) { return plain; });
    // A plateau beyond column 80, with a ramp in row 70.
    for (int s = 0; s < n; ++s) {
        for (int r = 80; r < n; ++r) {
            planet.elevation_m[at(r, s)] = r == 80 && s == 70 ? 50 : 100;
        }
    }
    const Walker walker{60};
    const Cell low = at(5, 10);
    const Cell high = at(155, 90);
    const Route up = find_route(planet, low, high, walker).value();
    for (const Cell cell : up.cells) {
        ASSERT_LT(distance_to({place(low), place(80, 70), place(high)}, place(cell)), 1.5);
    }
    EXPECT_EQ(find_route(planet, high, low, walker).value().cells, planet.grid.line(high, low));
}

TEST(StraightRoutes, DoNotSearchAllOfAFreePlanetForTies) {
    const Grid grid(2048);
    const Cell from = grid.cell(Coords{100, 100, 0});
    const Cell to = grid.cell(Coords{102, 100, 0});
    const Cell between = grid.cell(Coords{101, 100, 0});
    int calls = 0;
    const StepCost cost = [&](Cell, Cell entered) {
        ++calls;
        return entered == between ? std::nullopt : std::optional(entered == to ? 1.0 : 0.0);
    };
    EXPECT_EQ(find_route(grid, from, to, cost).value().cost, 1);
    EXPECT_LT(calls, grid.size() / 100);
}

} // namespace
} // namespace hexplanet
