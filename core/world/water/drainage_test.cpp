#include "vectors/processor.hpp"
#include "world/generation/stages.hpp"
#include "world/water/basins.hpp"
#include "world/water/drain_land.hpp"
#include "world/water/gathering.hpp"

#include <hexplanet/drainage.hpp>

#include <hexplanet/parallel.hpp>

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <utility>

namespace hexplanet {
namespace {

std::vector<Cell> cells_of(const Planet& planet) {
    std::vector<Cell> cells;
    cells.reserve(planet.grid.size());
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        cells.push_back(cell);
    }
    return cells;
}

/// A mild, wet planet with no drainage yet.
Planet terrain(int n, const std::function<int(const Grid&, Cell)>& height_m) {
    Recipe recipe;
    recipe.n = n;
    Planet planet{recipe, Grid(n)};
    for (const Cell cell : cells_of(planet)) {
        planet.elevation_m.values.push_back(static_cast<std::int16_t>(height_m(planet.grid, cell)));
    }
    planet.temperature_c.values.assign(planet.grid.size(), 15);
    planet.moisture.values.assign(planet.grid.size(), 200);
    return planet;
}

Planet rough(int n, int lowest_m, int highest_m, unsigned seed) {
    std::mt19937 random(seed);
    return terrain(n, [&](const Grid&, Cell) {
        return lowest_m + static_cast<int>(random() % (highest_m - lowest_m + 1));
    });
}

/// Rings of these heights round the north pole, then a slope down to a southern sea.
Planet bowl(const std::vector<int>& rings_m) {
    return terrain(48, [&](const Grid& grid, Cell cell) {
        const int ring = grid.distance(cell, grid.north_pole());
        return ring < std::ssize(rings_m) ? rings_m[ring] : 100 - ring;
    });
}

Planet drained(Planet planet, bool silted, std::span<const std::vector<Cell>> channels = {}) {
    Progress progress;
    if (silted) {
        drain_land(planet, {progress});
        return planet;
    }
    Drainage drainage = find_drainage(planet, progress, channels);
    planet.drain = std::move(drainage.drain);
    planet.lake_levels_m = std::move(drainage.lake_levels_m);
    return planet;
}

Planet generated(Preset preset, int n) {
    Recipe recipe;
    recipe.preset = preset;
    recipe.n = n;
    return generate(recipe);
}

double share_of_land(const Planet& planet, const std::function<bool(Cell)>& counts) {
    const auto land = static_cast<double>(planet.grid.size()) * (1 - ocean_share(planet));
    return static_cast<double>(std::ranges::count_if(cells_of(planet), counts)) / land;
}

double river_share(const Planet& planet) {
    return share_of_land(planet, [&](Cell cell) { return planet.drain[cell].river() > 0; });
}

/// The highest ground on the way from a cell to where its water ends, or -1 for a loop.
int highest_on_way_m(const Planet& planet, Cell cell) {
    int highest_m = std::max<int>(planet.elevation_m[cell], 0);
    for (std::size_t steps = 0; steps < planet.grid.size(); ++steps) {
        const std::optional<Cell> next = planet.flows_to(cell);
        if (!next) {
            return highest_m;
        }
        cell = *next;
        highest_m = std::max<int>(highest_m, planet.elevation_m[cell]);
    }
    return -1;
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

Cell mouth_of(const Planet& planet, Cell cell) {
    while (const std::optional<Cell> next = planet.flows_to(cell)) {
        cell = *next;
    }
    return cell;
}

void expect_sound(const Planet& planet) {
    const int lowest_m = std::ranges::min(planet.elevation_m.values);
    int land_ends = 0;
    std::vector<int> lake_exits(planet.lake_levels_m.size());
    for (const Cell cell : cells_of(planet)) {
        const Drain drain = planet.drain[cell];
        const std::optional<Cell> next = planet.flows_to(cell);
        if (planet.is_sea(cell) || (!next && !drain.is_lake())) {
            ASSERT_EQ(drain, Drain()) << cell.id;
            ASSERT_TRUE(planet.is_sea(cell) || planet.elevation_m[cell] == lowest_m) << cell.id;
            land_ends += planet.is_sea(cell) ? 0 : 1;
            continue;
        }
        ASSERT_GT(highest_on_way_m(planet, cell), 0) << cell.id;
        if (drain.is_lake()) {
            const int level_m = planet.lake_levels_m.at(drain.lake());
            // Only a lake with no outlet may lie flat on the ground.
            ASSERT_TRUE(
                planet.elevation_m[cell] < level_m ||
                (planet.elevation_m[cell] == level_m && planet.is_lake(mouth_of(planet, cell))))
                << cell.id;
            for (const Cell shore : planet.grid.neighbours(cell)) {
                ASSERT_GE(planet.level_m(shore), level_m) << cell.id;
            }
            lake_exits[drain.lake()] +=
                next && planet.is_lake(*next) && planet.drain[*next].lake() == drain.lake() ? 0 : 1;
        } else if (!planet.is_lake(*next) && planet.flows_to(*next)) {
            ASSERT_GE(planet.drain[*next].river(), drain.river()) << cell.id;
        }
    }
    EXPECT_EQ(land_ends, lowest_m > 0 ? 1 : 0);
    EXPECT_EQ(lake_exits, std::vector(lake_exits.size(), 1));
}

void expect_downhill(const Planet& planet) {
    for (const Cell cell : cells_of(planet)) {
        ASSERT_LE(planet.level_m(planet.flows_to(cell).value_or(cell)), planet.level_m(cell))
            << cell.id;
    }
}

/// The most that any river rises above the lowest level that it has passed.
int greatest_climb_m(const Planet& planet) {
    int climb_m = 0;
    for (const Cell source : cells_of(planet)) {
        if (planet.drain[source].river() > 0) {
            for (std::optional<Cell> cell = source; cell; cell = planet.flows_to(*cell)) {
                climb_m = std::max(climb_m, planet.level_m(*cell) - planet.level_m(source));
            }
        }
    }
    return climb_m;
}

/// As from a heightmap.
Planet measured(Planet planet) {
    planet.recipe.preset = Preset::earth;
    return planet;
}

/// Walks that mostly keep their heading, but may cross themselves.
std::vector<std::vector<Cell>> random_channels(const Grid& grid, int count, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<std::vector<Cell>> channels(count);
    for (std::vector<Cell>& channel : channels) {
        channel = {Cell{random() % grid.size()}};
        int heading = static_cast<int>(random() % 6);
        for (auto steps = random() % 40; steps > 0; --steps) {
            heading = (heading + 5 + static_cast<int>(random() % 3)) % 6;
            channel.push_back(grid.step(channel.back(), heading));
        }
    }
    return channels;
}

void expect_followed(const Planet& planet, std::span<const std::vector<Cell>> channels) {
    std::map<Cell, std::vector<Cell>> drawn;
    for (const std::vector<Cell>& channel : channels) {
        for (std::size_t k = 0; k < channel.size(); ++k) {
            const Cell cell = channel[k];
            if (planet.is_water(cell) || !planet.flows_to(cell)) {
                continue;
            }
            ASSERT_GT(planet.drain[cell].river(), 0) << cell.id;
            if (k + 1 < channel.size() &&
                planet.elevation_m[channel[k + 1]] <= planet.elevation_m[cell]) {
                drawn[cell].push_back(channel[k + 1]);
            }
        }
    }
    for (const auto& [cell, ways] : drawn) {
        // The last way that was drawn from a cell is taken, unless it leads back there.
        std::optional<Cell> below = ways.back();
        while (below && below != cell) {
            below = planet.flows_to(*below);
        }
        ASSERT_TRUE(planet.flows_to(cell) == ways.back() || below) << cell.id;
    }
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

TEST(Drainage, FollowsAnyChannelsOnAnyTerrain) {
    unsigned seed = 0;
    for (const int n : {1, 2, 5, 12, 12, 12, 20, 20, 40}) {
        for (const auto& [lowest_m, highest_m] :
             {std::pair{7, 7}, {0, 3}, {1, 2}, {-20, 90}, {-500, 900}, {-9, 900}, {1, 3000}}) {
            for (const int count : {1, 30}) {
                SCOPED_TRACE(++seed);
                Planet land = rough(n, lowest_m, highest_m, seed);
                land.recipe.preset =
                    std::array{Preset::terra, Preset::blank, Preset::earth}[seed % 3];
                land.moisture.values.assign(land.grid.size(), seed % 5 < 2 ? 0 : 200);
                const auto channels = random_channels(land.grid, count, seed);
                const Planet planet = drained(land, false, channels);
                ASSERT_NO_FATAL_FAILURE(expect_sound(planet));
                expect_followed(planet, channels);
                EXPECT_LE(greatest_climb_m(planet), 600);
            }
        }
    }
}

TEST(Drainage, AChannelOnLevelGroundRunsItsWholeLengthEitherWay) {
    const Planet blank = generated(Preset::blank, 24);
    std::mt19937 random(1);
    for (int k = 0; k < 40; ++k) {
        const Cell lowest = mouth_of(blank, Cell{0});
        const std::vector<Cell> line =
            blank.grid.line(k == 0 ? lowest : Cell{random() % blank.grid.size()},
                            Cell{random() % blank.grid.size()});
        const std::array channels{std::vector(line.rbegin(), line.rend()), line};
        const Planet planet = drained(blank, false, channels);
        expect_sound(planet);
        for (std::size_t step = 1; step < line.size(); ++step) {
            ASSERT_EQ(planet.flows_to(line[step - 1]), line[step]) << k;
            ASSERT_GT(planet.drain[line[step - 1]].river(), 0) << k;
        }
    }
}

TEST(Drainage, RefusesAChannelWithAGap) {
    for (const std::vector<Cell>& channel : {std::vector{Cell{5}, Cell{9}}, {Cell{-1}}}) {
        EXPECT_THROW(drained(bowl({}), false, std::array{channel}), std::invalid_argument);
    }
}

TEST(Drainage, ARiverEndsInALakeRatherThanClimb) {
    for (const int slope_m : {0, 20}) {
        std::vector<int> rings_m(20, 2000);
        for (int ring = 0; ring < 19; ++ring) {
            rings_m[ring] = 400 + slope_m * ring;
        }
        const Planet planet = drained(measured(bowl(rings_m)), true);
        expect_sound(planet);
        EXPECT_LE(greatest_climb_m(planet), 0);
        const Cell end = mouth_of(planet, planet.grid.north_pole());
        EXPECT_TRUE(planet.is_lake(end));
        EXPECT_EQ(planet.elevation_m[end], 400);
    }
}

TEST(Drainage, NoRiverClimbsFarOnAnyLand) {
    for (const int n : {3, 16, 50}) {
        for (const int lowest_m : {-900, -9, 1}) {
            const Planet land = rough(n, lowest_m, 4000, n);
            for (const auto& [planet, most_m] :
                 {std::pair{drained(measured(land), true), 600}, {drained(land, false), 100}}) {
                expect_sound(planet);
                EXPECT_LE(greatest_climb_m(planet), most_m) << n;
            }
        }
    }
    for (const int n : {32, 128}) {
        EXPECT_LE(greatest_climb_m(generated(Preset::earth, n)), 600) << n;
    }
}

TEST(Drainage, TheEarthsOwnLakesFollowItsClimateAndItsPicturedOnesDoNot) {
    Progress progress;
    const World wet = make_world(generated(Preset::earth, 128).recipe, {}, progress);
    ASSERT_GT(wet.planet().lake_levels_m.size(), wet.planet().pictured_lakes);
    Recipe recipe = wet.planet().recipe;
    recipe.rainfall = 0;
    const World dry = remake_world(&wet, recipe, {}, progress);
    EXPECT_EQ(dry.planet().lake_levels_m.size(), wet.planet().pictured_lakes);
    EXPECT_EQ(planet_hash(dry.planet()), planet_hash(generate(recipe)));
}

TEST(Drainage, APitInWetLandFillsAndOneInADesertStaysDry) {
    Planet pit = bowl({100, 100, 1300});
    const Cell pole = pit.grid.north_pole();
    EXPECT_EQ(drained(pit, false).level_m(pole), 1300);
    pit.moisture.values.assign(pit.grid.size(), 20);
    EXPECT_FALSE(drained(pit, false).is_lake(pole));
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
