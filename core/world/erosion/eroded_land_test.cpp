// What erosion promises of whole planets.
#include "world/terrain/areas.hpp"

#include <hexplanet/planet.hpp>

#include <gtest/gtest.h>

#include <numeric>

namespace hexplanet {
namespace {

Planet planet_of(const std::string& seed, int n, double erosion = 1) {
    Recipe recipe;
    recipe.seed = seed;
    recipe.n = n;
    recipe.erosion = erosion;
    return generate(recipe);
}

/// The share of the globe that drains through each cell, by walking down from every one.
CellArray<double> drained_shares(const Planet& planet) {
    CellArray<double> shares{std::vector<double>(planet.grid.size())};
    for (Cell first; planet.grid.contains(first); ++first.id) {
        for (std::optional<Cell> cell = first; cell && !planet.is_sea(*cell);
             cell = planet.flows_to(*cell)) {
            shares[*cell] += 1 / static_cast<double>(planet.grid.size());
        }
    }
    return shares;
}

TEST(ErodedLand, KeepsItsGreatRiversAsNGrows) {
    const Planet coarse = planet_of("valleys", 64);
    const Planet fine = planet_of("valleys", 256);
    const CellArray<double> coarse_shares = drained_shares(coarse);
    const CellArray<double> fine_shares = drained_shares(fine);
    double great = 0;
    double kept = 0;
    for (Cell cell; coarse.grid.contains(cell); ++cell.id) {
        if (coarse_shares[cell] > 0.002) {
            ++great;
            // Within one and a half coarse cells, which holds by chance for about one cell in six.
            kept +=
                std::ranges::any_of(fine.grid.disk(fine.grid.cell_at(coarse.grid.centre(cell)), 6),
                                    [&](Cell near) { return fine_shares[near] > 0.001; });
        }
    }
    EXPECT_GT(great, 200);
    EXPECT_GT(kept / great, 0.8);
}

TEST(ErodedLand, CutsDeeperValleysWithMoreErosion) {
    const auto valley_depth_m = [](double erosion) {
        const Planet planet = planet_of("depth", 192, erosion);
        double depth_m = 0;
        double count = 0;
        for (Cell cell; planet.grid.contains(cell); ++cell.id) {
            if (planet.drain[cell].river() > 0 && planet.elevation_m[cell] > 600) {
                for (const Cell bank : planet.grid.neighbours(cell)) {
                    depth_m += planet.level_m(bank) - planet.level_m(cell);
                    ++count;
                }
            }
        }
        return depth_m / count;
    };
    const double usual_m = valley_depth_m(1);
    EXPECT_GT(usual_m, 2 * valley_depth_m(0));
    EXPECT_GT(valley_depth_m(2), 1.1 * usual_m);
}

// A coarse lattice would show as cells that are higher or lower by their place in it.
TEST(ErodedLand, BearsNoMarkOfCoarserGrids) {
    const Planet planet = planet_of("lattice", 256);
    std::array<double, 16> peaks{};
    std::array<double, 16> cells{};
    for (Cell cell; cell < planet.grid.south_pole(); ++cell.id) {
        if (planet.elevation_m[cell] > 300) {
            const Coords at = planet.grid.coords(cell);
            const int place = at.r % 4 * 4 + at.s % 4;
            ++cells[place];
            peaks[place] += static_cast<double>(
                std::ranges::count_if(planet.grid.neighbours(cell), [&](Cell other) {
                    return planet.elevation_m[other] < planet.elevation_m[cell];
                }));
        }
    }
    const double mean =
        std::reduce(peaks.begin(), peaks.end()) / std::reduce(cells.begin(), cells.end());
    for (std::size_t place = 0; place < cells.size(); ++place) {
        EXPECT_NEAR(peaks[place] / cells[place], mean, 0.06) << place;
    }
}

TEST(ErodedLand, HasMoreLakesAndCoastWhereIceLay) {
    std::array<double, 2> land{};
    std::array<double, 2> shore{};
    std::array<double, 2> lake_shore{};
    for (const char* seed : {"ice 1", "ice 2"}) {
        const Planet planet = planet_of(seed, 256);
        for (Cell cell; planet.grid.contains(cell); ++cell.id) {
            if (!planet.is_water(cell)) {
                const std::size_t is_cold = std::abs(planet.grid.centre(cell).y) > 0.75 ? 1 : 0;
                const auto around = planet.grid.neighbours(cell);
                ++land[is_cold];
                shore[is_cold] +=
                    std::ranges::any_of(around, [&](Cell next) { return planet.is_sea(next); });
                lake_shore[is_cold] +=
                    std::ranges::any_of(around, [&](Cell next) { return planet.is_lake(next); });
            }
        }
    }
    EXPECT_GT(shore[1] / land[1], 1.3 * shore[0] / land[0]);
    EXPECT_GT(lake_shore[1] / land[1], 2 * lake_shore[0] / land[0]);
}

TEST(ErodedLand, LetsWalkersPastLakesAndPeaks) {
    for (int seed = 0; seed < 20; ++seed) {
        Recipe recipe;
        recipe.seed = std::to_string(seed);
        recipe.mountains = 2;
        recipe.continents = 4;
        recipe.pentagons = static_cast<Pentagons>(seed % 3);
        const Planet planet = generate(recipe);
        const auto is_dry = [&](Cell cell) {
            return !planet.is_water(cell) &&
                   !(planet.grid.is_pentagon(cell) && recipe.pentagons == Pentagons::mountain);
        };
        const auto wide = [&](auto belongs) {
            return std::ranges::count_if(connected_areas(planet.grid, belongs),
                                         [](const auto& area) { return area.size() >= 12; });
        };
        EXPECT_LE(wide([&](Cell cell) { return is_dry(cell) && planet.elevation_m[cell] < 2600; }),
                  wide(is_dry))
            << seed;
    }
}

TEST(ErodedLand, OnSmallGridsHasRangesWithPassesAndLakes) {
    for (const int n : {16, 32, 64}) {
        std::size_t lakes = 0;
        for (const char* seed : {"one", "two", "three"}) {
            SCOPED_TRACE(testing::Message() << n << seed);
            const Planet planet = planet_of(seed, n);
            const auto between = [&](int low_m, int high_m) {
                return connected_areas(planet.grid, [&](Cell cell) {
                    return planet.elevation_m[cell] > low_m && planet.elevation_m[cell] <= high_m;
                });
            };
            EXPECT_GE(between(2600, 9000)[0].size(), n / 2) << "peaks join into a range";
            const auto wide = [](const auto& areas) {
                return std::ranges::count_if(areas,
                                             [](const auto& area) { return area.size() >= 4; });
            };
            EXPECT_LE(wide(between(0, 2599)), wide(between(0, 9000))) << "no range is a wall";
            lakes += planet.lake_levels_m.size();
        }
        EXPECT_GE(lakes, n / 4);
    }
}

} // namespace
} // namespace hexplanet
