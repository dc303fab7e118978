#include "base/testing/scratch_folder.hpp"
#include "vectors/processor.hpp"
#include "world/terrain/areas.hpp"

#include <hexplanet/parallel.hpp>
#include <hexplanet/planet_file.hpp>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <gtest/gtest.h>

#include <random>

namespace hexplanet {
namespace {

using Kind = Shape::Kind;

Shape shape_of(Kind kind, std::vector<LatLon> path, double width_km, int height_m = 0) {
    return {kind, std::move(path), width_km / planet_radius_km, height_m};
}

World world_of(int n, double ocean, const Edits& edits = {}, const std::string& seed = "shapes") {
    Recipe recipe;
    recipe.n = n;
    recipe.ocean = ocean;
    recipe.seed = seed;
    Progress progress;
    return make_world(recipe, edits, progress);
}

std::uint64_t settled_hash(World& world) {
    world.settle();
    return planet_hash(world.planet());
}

/// Points of the path, a few kilometres apart.
std::vector<glm::dvec3> along(const Shape& shape) {
    std::vector<glm::dvec3> points{to_direction(shape.path[0])};
    for (const LatLon place : shape.path) {
        const glm::dvec3 from = points.back();
        for (int step = 1; step <= 400; ++step) {
            points.push_back(glm::normalize(glm::mix(from, to_direction(place), step / 400.)));
        }
    }
    return points;
}

double distance_rad(std::span<const glm::dvec3> points, const glm::dvec3& place) {
    double nearest = -1;
    for (const glm::dvec3& point : points) {
        nearest = std::max(nearest, glm::dot(point, place));
    }
    return std::acos(std::min(nearest, 1.0));
}

Shape random_shape(std::mt19937& random) {
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    std::vector<LatLon> path{{1. * between(-90, 90), 1. * between(-180, 180)}};
    for (int more = between(0, 2); more > 0; --more) {
        path.push_back({std::clamp(path.back().lat + between(-25, 25), -90., 90.),
                        path.back().lon + between(-25, 25)});
    }
    return shape_of(static_cast<Kind>(between(0, 6)), path, between(1, 60) * between(1, 60),
                    between(1, 6000));
}

TEST(Shapes, ChangeNoHeightBeyondTheirWidth) {
    std::mt19937 random(1);
    World world = world_of(40, 0.5);
    const Grid& grid = world.planet().grid;
    for (int round = 0; round < 60; ++round) {
        const Shape shape = random_shape(random);
        const CellArray<std::int16_t> before_m = world.planet().elevation_m;
        const std::vector<Cell> changed = world.draw(shape);
        const std::vector<glm::dvec3> points = along(shape);
        for (Cell cell; grid.contains(cell); ++cell.id) {
            if (world.planet().elevation_m[cell] != before_m[cell]) {
                ASSERT_EQ(std::ranges::count(changed, cell), 1) << round;
                ASSERT_TRUE(shape.kind == Kind::river ||
                            distance_rad(points, grid.centre(cell)) <
                                std::max(shape.width_rad, grid.cell_width_rad()))
                    << round;
            }
        }
    }
}

TEST(Shapes, OfLandAndSeaCoverTheirPathAtAnyN) {
    for (const int n : {8, 32, 150}) {
        for (const auto& [kind, ocean] : {std::pair{Kind::land, 1.}, {Kind::sea, 0.}}) {
            for (const double width_km : {60, 2500}) {
                World world = world_of(n, ocean);
                const Shape shape = shape_of(kind, {{70, 10}, {88, 100}, {60, 170}}, width_km);
                world.draw(shape);
                const Planet& planet = world.planet();
                const auto is_made = [&, wanted = kind](Cell cell) {
                    return planet.is_sea(cell) == (wanted == Kind::sea);
                };
                for (const LatLon place : shape.path) {
                    EXPECT_TRUE(is_made(planet.grid.cell_at(place))) << n << ' ' << width_km;
                }
                const auto made = connected_areas(planet.grid, is_made);
                EXPECT_EQ(std::ranges::count(made[0], planet.grid.cell_at(shape.path[0])), 1);
                EXPECT_EQ(std::ranges::count(made[0], planet.grid.cell_at(shape.path[2])), 1);
            }
        }
    }
}

TEST(Shapes, OfLandKeepTheirCoastAndGainDetailAsNGrows) {
    World coarse = world_of(48, 1);
    coarse.draw(shape_of(Kind::land, {{0, 0}, {10, 25}}, 3000));
    const World fine = world_of(300, 1, coarse.edits());
    double land = 0;
    double kept = 0;
    for (Cell cell; coarse.planet().grid.contains(cell); ++cell.id) {
        if (!coarse.planet().is_sea(cell)) {
            ++land;
            kept += !fine.planet().is_sea(
                fine.planet().grid.cell_at(coarse.planet().grid.centre(cell)));
        }
    }
    EXPECT_GT(kept / land, 0.92);
    // A stadium of that length and width.
    EXPECT_NEAR(land / static_cast<double>(coarse.planet().grid.size()), 0.031, 0.008);
    EXPECT_GT(std::ranges::max(fine.planet().elevation_m.values), 1000);
}

TEST(Shapes, OfARangePeakNearTheirHeight) {
    for (const int n : {16, 64, 256}) {
        Recipe recipe;
        recipe.n = n;
        recipe.preset = Preset::blank;
        World world(generate(recipe));
        world.draw(shape_of(Kind::range, {{-20, 0}, {15, 20}}, 500, 5000));
        EXPECT_NEAR(std::ranges::max(world.planet().elevation_m.values), 5000, 250) << n;
        EXPECT_EQ(std::ranges::min(world.planet().elevation_m.values), 100) << n;
    }
}

TEST(Shapes, OfALakeHoldWaterEvenInADesert) {
    for (const int n : {24, 128}) {
        Recipe recipe;
        recipe.n = n;
        recipe.preset = Preset::desert;
        recipe.ocean = 0;
        recipe.rainfall = 0;
        World world(generate(recipe));
        const Shape lake = shape_of(Kind::lake, {{20, 30}, {24, 38}}, 400);
        world.draw(lake);
        world.settle();
        const Planet& planet = world.planet();
        const int level_m = planet.level_m(planet.grid.cell_at(lake.path[0]));
        for (const LatLon place : lake.path) {
            EXPECT_TRUE(planet.is_lake(planet.grid.cell_at(place))) << n;
            EXPECT_EQ(planet.level_m(planet.grid.cell_at(place)), level_m) << n;
        }
    }
}

TEST(Shapes, OfALakeHoldWaterOnAnySlopeOrSayWhyNot) {
    for (const int n : {12, 32, 100}) {
        World world = world_of(n, 0.5);
        const Planet& planet = world.planet();
        std::mt19937 random(n);
        int wet = 0;
        for (int round = 0; round < 30; ++round) {
            const Cell cell{random() % planet.grid.size()};
            const Shape lake =
                shape_of(Kind::lake, {planet.grid.lat_lon(cell)}, round % 2 * 400 + 100);
            const bool is_inland = std::ranges::all_of(
                planet.grid.disk(cell, 1), [&](Cell near) { return planet.elevation_m[near] > 1; });
            world.draw(lake);
            world.settle();
            EXPECT_TRUE(!is_inland || (planet.is_lake(cell) && !why_dry(world, lake)))
                << n << ' ' << cell.id;
            EXPECT_TRUE(why_dry(world, lake) ||
                        std::ranges::any_of(planet.grid.disk(cell, 7),
                                            [&](Cell near) { return planet.is_lake(near); }))
                << n << ' ' << cell.id;
            wet += is_inland;
            world.undo();
        }
        EXPECT_GT(wet, 4);
    }
}

TEST(Shapes, OfARangeAreMountainsAlongMuchOfTheirCrestAtAnyN) {
    for (const int n : {32, 256}) {
        Recipe recipe;
        recipe.n = n;
        recipe.preset = Preset::blank;
        World world(generate(recipe));
        world.draw(shape_of(Kind::range, {{0, 0}, {0, 40}}, 900, 4000));
        const Planet& planet = world.planet();
        int high = 0;
        for (int lon = 0; lon < 40; ++lon) {
            high += std::ranges::any_of(
                planet.grid.disk(planet.grid.cell_at(LatLon{0, 1. * lon}), n / 32),
                [&](Cell cell) { return planet.elevation_m[cell] >= 2600; });
        }
        EXPECT_GE(high, 30) << n;
    }
}

TEST(Shapes, RaiseByTheirHeightAndSmoothWithoutMovingACoast) {
    World world = world_of(96, 0.5);
    const Planet before = world.planet();
    const Grid& grid = before.grid;
    const auto roughness = [&](const Planet& planet) {
        double sum = 0;
        for (const Cell cell : grid.disk(grid.cell_at(LatLon{0, 0}), 12)) {
            sum += std::abs(planet.elevation_m[cell] - planet.elevation_m[grid.step(cell, 0)]);
        }
        return sum;
    };
    world.draw(shape_of(Kind::smooth, {{0, 0}}, 5000));
    EXPECT_LT(roughness(world.planet()), 0.7 * roughness(before));
    EXPECT_EQ(ocean_share(world.planet()), ocean_share(before));

    world.draw(shape_of(Kind::raise, {{40, 120}}, 900, -700));
    const Cell middle = grid.cell_at(LatLon{40, 120});
    EXPECT_EQ(world.planet().elevation_m[middle], before.elevation_m[middle] - 700);
}

TEST(Shapes, OfARiverRunWhereTheyAreDrawnEvenUphill) {
    for (const auto& [n, valley_km] : {std::pair{32, 0}, {160, 0}, {32, 300}, {160, 300}}) {
        World world = world_of(n, 1);
        world.draw(shape_of(Kind::land, {{0, -20}, {0, 20}}, 4000));
        world.draw(shape_of(Kind::range, {{-12, 0}, {12, 0}}, 700, 4000));
        const Shape river = shape_of(Kind::river, {{3, -14}, {-4, -6}, {2, 9}}, valley_km);
        world.draw(river);
        world.settle();
        const Planet& planet = world.planet();
        std::vector<glm::dvec3> way;
        Cell cell = planet.grid.cell_at(river.path[0]);
        for (bool is_drawn = true; !planet.is_sea(cell); cell = planet.flows_to(cell).value()) {
            way.push_back(planet.grid.centre(cell));
            is_drawn &= cell != planet.grid.cell_at(river.path[2]);
            EXPECT_TRUE(planet.drain[cell].river() > 0 || planet.is_lake(cell));
            EXPECT_TRUE(!is_drawn ||
                        planet.level_m(*planet.flows_to(cell)) <= planet.level_m(cell));
        }
        for (const glm::dvec3& point : along(river)) {
            ASSERT_LT(distance_rad(way, point),
                      0.008 + river.width_rad / 3 + 1.3 * planet.grid.cell_width_rad())
                << n;
        }
    }
}

TEST(Shapes, OfARiverWithAWidthLowerItsBanksAndNothingFarther) {
    World world = world_of(160, 1);
    world.draw(shape_of(Kind::land, {{0, -20}, {0, 20}}, 4000));
    world.draw(shape_of(Kind::range, {{-12, 0}, {12, 0}}, 900, 5000));
    const Planet before = world.planet();
    const auto highest_bank_m = [&](double valley_km) {
        const Shape river = shape_of(Kind::river, {{0, -14}, {0, 14}}, valley_km);
        const std::vector<Cell> changed = world.draw(river);
        const Planet& planet = world.planet();
        const std::vector<Cell> channel = world.shaped_ground().channels.at(0);
        for (const Cell cell : changed) {
            EXPECT_LT(planet.elevation_m[cell], before.elevation_m[cell]);
            EXPECT_GT(planet.elevation_m[cell], 0);
            EXPECT_TRUE(std::ranges::count(channel, cell) == 1 ||
                        distance_rad(along(river), planet.grid.centre(cell)) < river.width_rad);
        }
        int highest_m = 0;
        for (const Cell cell : channel) {
            for (const Cell bank : planet.grid.neighbours(cell)) {
                if (std::abs(planet.grid.lat_lon(cell).lon) < 5) {
                    highest_m =
                        std::max(highest_m, planet.elevation_m[bank] - planet.elevation_m[cell]);
                }
            }
        }
        world.undo();
        return highest_m;
    };
    EXPECT_LT(2 * highest_bank_m(400), highest_bank_m(0));
}

TEST(Shapes, ChangeTheClimateWithinTheirReachAlone) {
    World world = world_of(64, 0.5);
    world.draw(shape_of(Kind::land, {{45, 60}}, 2500));
    world.settle();
    const Planet before = world.planet();
    const Shape peak = shape_of(Kind::raise, {{10, 20}}, 600, 9000);
    world.draw(peak);
    world.settle();
    const Planet& planet = world.planet();
    const Cell top = planet.grid.cell_at(peak.path[0]);
    EXPECT_NEAR(before.temperature_c[top] - planet.temperature_c[top],
                0.0058 * (planet.elevation_m[top] - std::max<int>(before.elevation_m[top], 0)), 6);
    const std::vector<glm::dvec3> points{to_direction(peak.path[0])};
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        if (distance_rad(points, planet.grid.centre(cell)) > glm::radians(40.) + peak.width_rad) {
            ASSERT_EQ(planet.climate(cell), before.climate(cell)) << cell.id;
        }
    }
}

TEST(Edits, ThatMakeAMountainInTheAmazonMakeItCold) {
    Recipe recipe;
    recipe.preset = Preset::earth;
    recipe.n = 128;
    World world(generate(recipe));
    const Cell cell = world.planet().grid.cell_at(LatLon{-3, -60});
    const std::int8_t before_c = world.planet().temperature_c[cell];
    world.paint({Brush::Kind::elevation, "", 8000}, std::array{cell});
    world.settle();
    EXPECT_NEAR(before_c - world.planet().temperature_c[cell], 46, 2);
    EXPECT_EQ(world.planet().biome(cell), Biome::ice);
    EXPECT_NE(world.planet().tile_id[cell], world.unedited().tile_id[cell]);
}

TEST(Edits, ThatDigAPitInTheEarthsWetUplandMakeALake) {
    Recipe recipe;
    recipe.preset = Preset::earth;
    recipe.n = 128;
    World world(generate(recipe));
    const Cell cell = world.planet().grid.cell_at(LatLon{-21, -45});
    ASSERT_GT(world.planet().elevation_m[cell], 700);
    world.paint({Brush::Kind::elevation, "", 100}, world.planet().grid.disk(cell, 1));
    world.settle();
    EXPECT_EQ(world.planet().biome(cell), Biome::lake);
    EXPECT_GT(world.planet().level_m(cell), 500);
}

TEST(Shapes, GiveOnePlanetHoweverItIsReached) {
    const ScratchFolder folder;
    for (unsigned seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        World world = world_of(24, 0.5);
        std::vector<std::uint64_t> hashes{settled_hash(world)};
        while (hashes.size() < 9) {
            const Shape shape = random_shape(random);
            if (random() % 3 == 0) {
                // Near the last shape, or where the next may be.
                world.paint(
                    {Brush::Kind::raise, "", 300},
                    world.planet().grid.disk(world.planet().grid.cell_at(shape.path[0]), 9));
            } else {
                world.sketch(random_shape(random));
                world.sketch(shape);
                world.end_stroke();
            }
            hashes.push_back(settled_hash(world));
        }
        EXPECT_EQ(planet_hash(world_of(24, 0.5, world.edits()).planet()), hashes.back());
        {
            const LaneLimit narrow(4);
            const ThreadLimit one(1);
            EXPECT_EQ(planet_hash(world_of(24, 0.5, world.edits()).planet()), hashes.back());
        }
        save_world(world, folder.path() / "a.planet");
        World opened = open_world(folder.path() / "a.planet");
        EXPECT_EQ(planet_hash(opened.planet()), hashes.back());
        EXPECT_EQ(shapes_of(opened.edits()), shapes_of(world.edits()));
        EXPECT_EQ(planet_hash(opened.unedited()), hashes.front());
        const Shape more = random_shape(random);
        opened.draw(more);
        world.draw(more);
        EXPECT_EQ(settled_hash(opened), settled_hash(world));

        for (; !hashes.empty(); hashes.pop_back()) {
            world.undo();
            ASSERT_EQ(settled_hash(world), hashes.back());
        }
    }
}

TEST(Shapes, OutliveEraseAndCanBePickedAndRemoved) {
    World world = world_of(24, 1);
    world.draw(shape_of(Kind::land, {{0, 0}}, 3000));
    world.draw(shape_of(Kind::range, {{0, -5}, {0, 5}}, 400, 4000));
    const std::uint64_t drawn = settled_hash(world);
    world.paint({Brush::Kind::erase}, world.planet().grid.disk(Cell{0}, 99));
    EXPECT_EQ(settled_hash(world), drawn);

    EXPECT_EQ(shape_at(world.edits(), to_direction({1, 2}), 0), 1);
    EXPECT_EQ(shape_at(world.edits(), to_direction({10, 2}), 0), 0);
    EXPECT_EQ(shape_at(world.edits(), to_direction({20, 2}), 0), std::nullopt);
    EXPECT_EQ(shapes_of(without_shape(world.edits(), 0)).at(0).kind, Kind::range);
    EXPECT_THROW(without_shape(world.edits(), 2), std::out_of_range);
}

TEST(Shapes, ThatCannotBeDrawnChangeNothing) {
    World world = world_of(8, 0.5);
    const std::uint64_t before = settled_hash(world);
    for (const Shape& bad :
         {shape_of(Kind::land, {}, 100), shape_of(Kind::land, {{91, 0}}, 100),
          shape_of(Kind::land, {{0, 0}, {0, 180}}, 100), shape_of(Kind::sea, {{0, 0}}, 0),
          shape_of(Kind::sea, {{0, 0}}, 11000), shape_of(Kind::sea, {{0, std::nan("")}}, 9),
          shape_of(Kind::range, {{0, 0}}, 100, -5), shape_of(Kind::raise, {{0, 0}}, 100, 40000)}) {
        EXPECT_THROW(world.draw(bad), std::invalid_argument);
    }
    EXPECT_TRUE(world.edits().empty());
    EXPECT_EQ(settled_hash(world), before);
}

} // namespace
} // namespace hexplanet
