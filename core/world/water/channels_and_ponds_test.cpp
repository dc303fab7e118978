#include "world/water/test_terrains.hpp"

namespace hexplanet {
namespace {

using namespace test_terrains;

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

} // namespace
} // namespace hexplanet
