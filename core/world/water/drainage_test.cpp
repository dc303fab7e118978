#include "vectors/processor.hpp"
#include "world/water/basins.hpp"
#include "world/water/gathering.hpp"
#include "world/water/test_terrains.hpp"

#include <hexplanet/parallel.hpp>

namespace hexplanet {
namespace {

using namespace test_terrains;

double share_of_land(const Planet& planet, const std::function<bool(Cell)>& counts) {
    const auto land = static_cast<double>(planet.grid.size()) * (1 - ocean_share(planet));
    return static_cast<double>(std::ranges::count_if(cells_of(planet), counts)) / land;
}

double river_share(const Planet& planet) {
    return share_of_land(planet, [&](Cell cell) { return planet.drain[cell].river() > 0; });
}

void expect_downhill(const Planet& planet) {
    for (const Cell cell : cells_of(planet)) {
        ASSERT_LE(planet.level_m(planet.flows_to(cell).value_or(cell)), planet.level_m(cell))
            << cell.id;
    }
}

/// The least that highest_on_way_m() could be, by relaxing every edge until nothing changes.
CellArray<int> lowest_passes_m(const Planet& planet) {
    CellArray<int> pass_m{std::vector(planet.grid.size(), 99999)};
    for (bool changed = true; changed;) {
        changed = false;
        for (const Cell cell : cells_of(planet)) {
            int best_m = planet.flows_to(cell) ? pass_m[cell] : 0;
            for (const Cell neighbour : planet.grid.neighbours(cell)) {
                best_m = std::min(best_m, pass_m[neighbour]);
            }
            best_m = std::max<int>(best_m, planet.elevation_m[cell]);
            changed |= std::exchange(pass_m[cell], best_m) != best_m;
        }
    }
    return pass_m;
}

TEST(Drainage, GathersTheAreaThatWalkingDownFromEveryCellGives) {
    Progress progress;
    for (const Planet& planet : {rough(1, 1, 9, 1), rough(3, -2, 9, 2), rough(90, 1, 40, 3),
                                 rough(70, -30, 900, 4), generated(Preset::terra, 100)}) {
        FlowNetwork network(planet.grid);
        CellWords area{std::vector<std::uint32_t>(planet.grid.size())};
        CellWords walked = area;
        route_water(network, planet.elevation_m, area, {progress});
        gather_area(network, area, {progress});
        for (Cell cell : cells_of(planet)) {
            for (; network.drains(cell); cell = network.next(cell)) {
                ++walked[cell];
            }
        }
        EXPECT_EQ(area.values, walked.values) << planet.grid.n();
    }
}

TEST(Drainage, AndTheWholePlanetAreTheSameAtEveryVectorWidth) {
    for (const Preset preset : {Preset::terra, Preset::regions, Preset::earth}) {
        const std::uint64_t widest = planet_hash(generated(preset, 45));
        for (const int lanes : {4, 8}) {
            const LaneLimit limit(lanes);
            EXPECT_EQ(planet_hash(generated(preset, 45)), widest) << lanes;
        }
    }
}

TEST(Drainage, CrossesTheLowestPassesOfAnyTerrain) {
    unsigned seed = 0;
    for (const int n : {1, 2, 3, 5, 12}) {
        // All sea, flat, full of ties, coasts, a rare sea, no sea, and the limits of a layer.
        for (const auto& [lowest_m, highest_m] : {std::pair{-9, 0},
                                                  {7, 7},
                                                  {0, 3},
                                                  {-500, 900},
                                                  {-9, 900},
                                                  {1, 900},
                                                  {-32768, 32767}}) {
            SCOPED_TRACE(++seed);
            const Planet planet = drained(rough(n, lowest_m, highest_m, seed), false);
            expect_sound(planet);
            const CellArray<int> pass_m = lowest_passes_m(planet);
            for (const Cell cell : cells_of(planet)) {
                ASSERT_EQ(highest_on_way_m(planet, cell), pass_m[cell]) << cell.id;
            }
        }
    }
}

TEST(Drainage, SiltEndsUphillFlowAndKeepsTheCoast) {
    for (const int n : {1, 4, 24, 40}) {
        for (const int lowest_m : {-300, -2, 1}) {
            const Planet before = rough(n, lowest_m, 900, n);
            const Planet planet = drained(before, true);
            expect_sound(planet);
            expect_downhill(planet);
            EXPECT_EQ(ocean_share(planet), ocean_share(before));
            EXPECT_TRUE(n < 24 || !planet.lake_levels_m.empty());
        }
    }
}

TEST(Drainage, OnlyADeepWetBowlHoldsALake) {
    const Cell pole = Grid(48).north_pole();
    const Planet deep = drained(bowl({200, 250, 400, 400, 400, 400, 400, 410}), true);
    ASSERT_TRUE(deep.is_lake(pole));
    EXPECT_EQ(deep.level_m(pole), 410);
    EXPECT_EQ(deep.elevation_m[pole], 200);

    EXPECT_FALSE(drained(bowl({390, 395, 400, 400, 400, 400, 400, 410}), true).is_lake(pole));

    Planet dry = bowl({200, 250, 400, 400, 400, 400, 400, 410});
    dry.moisture.values.assign(dry.grid.size(), 30);
    dry = drained(dry, true);
    EXPECT_FALSE(dry.is_lake(pole));
    EXPECT_EQ(dry.elevation_m[pole], 410);
}

TEST(Drainage, NestedBowlsDrainThroughEachOther) {
    for (const bool silted : {false, true}) {
        const Planet planet = drained(bowl({300, 320, 700, 150, 150, 500, 120, 400}), silted);
        expect_sound(planet);
        const Cell pole = planet.grid.north_pole();
        EXPECT_EQ(highest_on_way_m(planet, pole), 700);
        if (silted) {
            expect_downhill(planet);
        }
    }
}

TEST(Drainage, RiversWanderDownASmoothSlope) {
    const Planet planet = drained(bowl({}), false);
    const double straight = share_of_land(planet, [&](Cell cell) {
        const Drain drain = planet.drain[cell];
        return drain.river() > 0 &&
               planet.drain[planet.flows_to(cell).value_or(cell)].edge() == drain.edge();
    });
    EXPECT_LT(straight, 0.7 * river_share(planet));
}

TEST(Drainage, NoRiverRisesInDesertOrIce) {
    Planet desert = bowl({});
    desert.moisture.values.assign(desert.grid.size(), 20);
    EXPECT_EQ(river_share(drained(desert, true)), 0);
    Planet ice = bowl({});
    ice.temperature_c.values.assign(ice.grid.size(), -20);
    EXPECT_EQ(river_share(drained(ice, true)), 0);
}

TEST(Drainage, PresetsWithoutWaterOnlyGetDirections) {
    for (const Preset preset : {Preset::regions, Preset::blank}) {
        const Planet planet = generated(preset, 16);
        expect_sound(planet);
        expect_downhill(planet);
        EXPECT_TRUE(planet.lake_levels_m.empty());
        EXPECT_EQ(river_share(planet), 0);
    }
}

TEST(Drainage, TerraHasLakesAndRivers) {
    for (const int n : {32, 96}) {
        const Planet planet = generated(Preset::terra, n);
        expect_sound(planet);
        expect_downhill(planet);
        EXPECT_GE(planet.lake_levels_m.size(), 2);
        EXPECT_GT(river_share(planet), 0.03);
        EXPECT_LT(river_share(planet), 0.2);
    }
}

TEST(Drainage, FindsTheLakesOfSiltedLandAgain) {
    const Planet planet = generated(Preset::terra, 96);
    const Planet again = drained(planet, false);
    const double lakes = share_of_land(planet, [&](Cell cell) { return planet.is_lake(cell); });
    const double changed = share_of_land(
        planet, [&](Cell cell) { return planet.level_m(cell) != again.level_m(cell); });
    EXPECT_LT(changed, 0.1 * lakes);
}

TEST(Drainage, MeasuredHeightsStayAsTheyAre) {
    Planet planet = rough(12, -50, 900, 1);
    planet.recipe.preset = Preset::earth;
    EXPECT_EQ(drained(planet, true).elevation_m.values, planet.elevation_m.values);
}

TEST(Drainage, TheEarthsGreatBasinsAreLand) {
    for (const int n : {8, 16, 23, 32, 45, 64, 128}) {
        const Planet earth = generated(Preset::earth, n);
        for (const LatLon basin : {LatLon{-1, 20}, {15, 17}, {39, 83}}) {
            EXPECT_FALSE(earth.is_water(earth.grid.cell_at(basin))) << n << ", " << basin.lon;
        }
        EXPECT_LE(share_of_land(earth, [&](Cell cell) { return earth.is_lake(cell); }), 0.03) << n;
    }
}

TEST(Drainage, IsTheSameOnOneThread) {
    const Planet before = rough(96, -20, 300, 5);
    const Planet on_all = drained(before, true);
    const ThreadLimit limit(1);
    const Planet on_one = drained(before, true);
    EXPECT_EQ(on_one.drain.values, on_all.drain.values);
    EXPECT_EQ(on_one.elevation_m.values, on_all.elevation_m.values);
    EXPECT_EQ(on_one.lake_levels_m, on_all.lake_levels_m);
}

TEST(Drainage, CanBeCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(find_drainage(bowl({}), {progress}), Cancelled);
}

} // namespace
} // namespace hexplanet
