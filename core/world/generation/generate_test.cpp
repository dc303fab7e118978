#include "base/threads/cell_runs.hpp"
#include "vectors/processor.hpp"

#include <hexplanet/parallel.hpp>
#include <hexplanet/planet.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace hexplanet {
namespace {

Recipe recipe_at(int n, Preset preset = Preset::terra) {
    Recipe recipe;
    recipe.n = n;
    recipe.preset = preset;
    return recipe;
}

/// Fine enough that its land is carried over from a coarser grid.
Recipe with_every_feature() {
    Recipe recipe = recipe_at(171);
    recipe.continents = 3;
    recipe.pentagons = Pentagons::sea;
    return recipe;
}

// Users share seeds: these values change only together with generator_version.
TEST(Generate, GivesTheSamePlanetOnEveryMachine) {
    EXPECT_EQ(planet_hash(generate(recipe_at(48, Preset::terra))), 0x2e57aa0cd57db18cU);
    EXPECT_EQ(planet_hash(generate(recipe_at(48, Preset::regions))), 0x1cadd7b7ed20c9b6U);
    EXPECT_EQ(planet_hash(generate(recipe_at(48, Preset::earth))), 0x82b0955b9b1fb9e0U);
    EXPECT_EQ(planet_hash(generate(with_every_feature())), 0x8bf4a60ef188dc49U);
}

TEST(Generate, GivesTheSamePlanetOnOneThread) {
    const std::uint64_t on_all = planet_hash(generate(with_every_feature()));
    const ThreadLimit one(1);
    EXPECT_EQ(planet_hash(generate(with_every_feature())), on_all);
}

TEST(Generate, GivesTheSamePlanetAtEveryVectorWidth) {
    const std::uint64_t widest = planet_hash(generate(with_every_feature()));
    for (const int lanes : {4, 8}) {
        const LaneLimit limit(lanes);
        EXPECT_EQ(planet_hash(generate(with_every_feature())), widest) << lanes;
    }
}

/// The share of the cells of `coarse` that `fine` agrees about being land or sea.
double agreement(const Planet& coarse, const Planet& fine) {
    double same = 0;
    for (Cell cell; cell.id < coarse.grid.size(); ++cell.id) {
        same += coarse.is_sea(cell) == fine.is_sea(fine.grid.cell_at(coarse.grid.centre(cell)));
    }
    return same / static_cast<double>(coarse.grid.size());
}

TEST(Generate, RefinesOnePlanetAsNGrowsAndGivesAnotherForAnotherSeed) {
    const Planet coarse = generate(recipe_at(64));
    Recipe fine = recipe_at(512);
    EXPECT_GT(agreement(coarse, generate(fine)), 0.96);
    fine.n = 64;
    fine.seed = "another";
    EXPECT_LT(agreement(coarse, generate(fine)), 0.8);
}

TEST(Generate, MeetsTheShareOfSea) {
    for (const Preset preset : {Preset::terra, Preset::earth, Preset::blank}) {
        for (const double ocean : {0.0, 0.02, 0.5, 0.71, 1.0}) {
            Recipe recipe = recipe_at(9, preset);
            recipe.ocean = ocean;
            EXPECT_NEAR(ocean_share(generate(recipe)), ocean, ocean == 0 || ocean == 1 ? 0 : 0.01);
        }
    }
}

TEST(Generate, KeepsMostLandLowAndRaisesAFewPeaks) {
    std::vector<std::int16_t> land = generate(recipe_at(32)).elevation_m.values;
    std::erase_if(land, [](int elevation_m) { return elevation_m <= 0; });
    std::ranges::sort(land);
    EXPECT_LT(land[land.size() / 2], 600);
    EXPECT_NEAR(land.back(), 5800, 200);
}

TEST(Generate, ScalesTheRangesWithTheMountainsSetting) {
    const auto high_cells = [](double mountains) {
        Recipe recipe;
        recipe.mountains = mountains;
        return std::ranges::count_if(generate(recipe).elevation_m.values,
                                     [](int elevation_m) { return elevation_m > 2600; });
    };
    EXPECT_EQ(high_cells(0), 0);
    EXPECT_GT(high_cells(1), 100);
    EXPECT_GT(high_cells(2), high_cells(1));
}

TEST(Generate, MakesBlankLevelLand) {
    EXPECT_EQ(generate(recipe_at(3, Preset::blank)).elevation_m.values,
              std::vector<std::int16_t>(92, 100));
}

TEST(Generate, ShowsTheLandmarksOfTheEarth) {
    const Planet earth = generate(recipe_at(128, Preset::earth));
    const auto at = [&](double lat, double lon) {
        return earth.elevation_m[earth.grid.cell_at(LatLon{lat, lon})];
    };
    EXPECT_NEAR(at(33.05, 88.05), 5248, 300) << "Tibet";
    EXPECT_LT(at(11.373, 142.592), -6500) << "Mariana Trench";
    EXPECT_NEAR(at(-3.1, -60.02), 41, 40) << "Amazon basin";
    EXPECT_NEAR(at(90, 0), -4288, 150);
    EXPECT_NEAR(at(-90, 0), 2783, 150);
    EXPECT_NEAR(ocean_share(earth), 1 - 0.286, 0.01);
}

TEST(Generate, RefusesRecipesOutOfRange) {
    EXPECT_THROW(generate(recipe_at(0)), std::invalid_argument);
    EXPECT_THROW(generate(recipe_at(2049)), std::invalid_argument);
    for (const double ocean : {-0.1, 1.1, std::numeric_limits<double>::quiet_NaN()}) {
        Recipe recipe;
        recipe.ocean = ocean;
        EXPECT_THROW(generate(recipe), std::invalid_argument);
    }
}

TEST(Generate, ReportsProgressAndCanBeCancelled) {
    Progress progress;
    generate(recipe_at(4), progress);
    EXPECT_EQ(progress.share(), 1);
    progress.cancel();
    EXPECT_THROW(generate(recipe_at(4), progress), Cancelled);
}

TEST(ForEachRun, StopsSoonAfterBeingCancelled) {
    Progress progress;
    std::atomic<int> runs = 0;
    const auto work = [&](CellRun) {
        ++runs;
        progress.cancel();
    };
    EXPECT_THROW(for_each_run(Grid(100), 1, {progress}, work), Cancelled);
    EXPECT_LT(runs, 1000);
}

} // namespace
} // namespace hexplanet
