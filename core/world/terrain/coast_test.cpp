#include "base/testing/scratch_folder.hpp"
#include "world/generation/stages.hpp"
#include "world/terrain/coast_image.hpp"

#include <hexplanet/planet_file.hpp>

#include <gmock/gmock.h>
#include <stb_image_write.h>

namespace hexplanet {
namespace {

std::string png_of(const std::function<int(LatLon)>& grey) {
    constexpr int width = 720;
    std::vector<std::uint8_t> pixels;
    for (int k = 0; k < width * width / 2; ++k) {
        const int row = k / width;
        pixels.push_back(
            static_cast<std::uint8_t>(grey({89.75 - row * 0.5, k % width * 0.5 - 179.75})));
    }
    std::string bytes;
    stbi_write_png_to_func(
        [](void* to, void* data, int size) {
            static_cast<std::string*>(to)->append(static_cast<char*>(data), size);
        },
        &bytes, width, width / 2, 1, pixels.data(), width);
    return bytes;
}

/// Land north of 10° S, with a lake across the date line and an inland sea.
bool is_land(LatLon at) {
    const bool in_lake = std::abs(at.lat - 30) < 2 && std::abs(at.lon) > 178;
    const bool in_sea = std::abs(at.lat - 30) < 4 && std::abs(at.lon - 60) < 4;
    return at.lat > -10 && !in_lake && !in_sea;
}

Recipe pictured(bool inverted) {
    Recipe recipe;
    recipe.n = 90;
    // Heights that disagree with the coast on both sides of it.
    recipe.heightmap = std::make_shared<HeightImage>(
        "h.png", png_of([](LatLon at) { return std::abs(at.lon) > 20 ? 200 : 0; }));
    recipe.height_range = {-500, 2050};
    recipe.coast = std::make_shared<CoastImage>(
        "c.png", png_of([&](LatLon at) { return is_land(at) != inverted ? 230 : 40; }));
    recipe.invert_coast = inverted;
    return recipe;
}

Biome biome_at(const Planet& planet, LatLon place) {
    return planet.biome(planet.grid.cell_at(place));
}

TEST(Coast, DecidesLandAndWaterWhileTheHeightmapGivesTheHeights) {
    const Planet planet = generate(pictured(false));
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        const Around<glm::dvec3> corners = planet.grid.corners(cell);
        const auto dry = std::ranges::count_if(
            corners, [](const auto& corner) { return is_land(to_lat_lon(corner)); });
        if (dry == 0 || dry == std::ssize(corners)) {
            ASSERT_EQ(planet.is_water(cell), dry == 0) << cell.id;
        }
    }
    EXPECT_EQ(planet.elevation_m[planet.grid.cell_at(LatLon{20, 0})], 1);
    EXPECT_EQ(planet.elevation_m[planet.grid.cell_at(LatLon{20, 100})], 1500);
    EXPECT_EQ(biome_at(planet, {30, 60}), Biome::sea);
    EXPECT_EQ(biome_at(planet, {30, 180}), Biome::lake);
    EXPECT_EQ(planet.level_m(planet.grid.cell_at(LatLon{30, 180})), 1500);
    EXPECT_EQ(planet_hash(generate(pictured(true))), planet_hash(planet));
}

TEST(Coast, ItsLakesOutlastEditsANewClimateAndASave) {
    Progress progress;
    Recipe recipe = pictured(true);
    World world = remake_world(nullptr, recipe, {}, progress);
    const std::uint64_t hash = planet_hash(world.planet());
    world.paint({Brush::Kind::raise, "", 40},
                world.planet().grid.disk(world.planet().grid.cell_at(LatLon{34, 180}), 1));
    world.settle();
    EXPECT_EQ(biome_at(world.planet(), {30, 180}), Biome::lake);

    const ScratchFolder folder;
    save_world(world, folder.path() / "a.planet");
    const World opened = open_world(folder.path() / "a.planet");
    EXPECT_EQ(planet_hash(generate(opened.recipe())), hash);

    recipe.rainfall = 0;
    EXPECT_EQ(planet_hash(remake_world(&world, recipe, world.edits(), progress).planet()),
              planet_hash(make_world(recipe, world.edits(), progress).planet()));
    world.undo();
    world.settle();
    EXPECT_EQ(planet_hash(world.planet()), hash);
}

Recipe coast_alone(int n) {
    Recipe recipe = with_heightmap(pictured(false), nullptr);
    recipe.n = n;
    return recipe;
}

TEST(Coast, AloneHasTheSameShoresWithGeneratedLandInside) {
    for (const int n : {7, 90, 240}) {
        Recipe with_heights = pictured(false);
        with_heights.n = n;
        const Planet shores = generate(with_heights);
        const Planet planet = generate(coast_alone(n));
        int land = 0, lowland = 0, highland = 0, rivers = 0;
        for (Cell cell; planet.grid.contains(cell); ++cell.id) {
            ASSERT_EQ(planet.is_sea(cell), shores.is_sea(cell)) << n << " " << cell.id;
            ASSERT_EQ(planet.is_lake(cell), shores.is_lake(cell)) << n << " " << cell.id;
            if (planet.is_sea(cell)) {
                continue;
            }
            ASSERT_LE(planet.level_m(planet.flows_to(cell).value()), planet.level_m(cell));
            ++land;
            lowland += planet.elevation_m[cell] < 500;
            highland += planet.elevation_m[cell] > 2000;
            rivers += planet.drain[cell].river() > 0;
        }
        EXPECT_GT(lowland, 0.4 * land) << n;
        EXPECT_NEAR(highland, 0.1 * land, 0.06 * land) << n;
        EXPECT_GT(rivers, 0) << n;
    }
}

TEST(Coast, AloneFollowsTheSeedAndNotTheOcean) {
    Recipe recipe = coast_alone(40);
    const std::uint64_t hash = planet_hash(generate(recipe));
    EXPECT_EQ(hash, 0xa8cbc7c4cb625884U) << "on every machine";
    recipe.ocean = 0.1;
    recipe.fragmentation = 1;
    EXPECT_EQ(planet_hash(generate(recipe)), hash);
    EXPECT_THAT(assumptions(recipe), testing::ElementsAre(testing::StartsWith("--fragments has no"),
                                                          testing::StartsWith("--ocean has no")));
    recipe.seed = "another";
    EXPECT_NE(planet_hash(generate(recipe)), hash);
    recipe.continents = 2;
    EXPECT_THROW(generate(recipe), std::invalid_argument);
}

TEST(Coast, AloneMayLeaveNoCellOfLandOrOfSea) {
    Recipe recipe;
    recipe.n = 3;
    recipe.coast = std::make_shared<CoastImage>(
        "c.png", png_of([](LatLon at) {
            return std::abs(at.lat - 20) < 0.3 && std::abs(at.lon) < 0.3 ? 255 : 0;
        }));
    EXPECT_EQ(ocean_share(generate(recipe)), 1);
    recipe.invert_coast = true;
    EXPECT_EQ(ocean_share(generate(recipe)), 0);
}

TEST(Coast, AloneKeepsItsLandThroughANewClimate) {
    Progress progress;
    Recipe recipe = coast_alone(90);
    const World world = remake_world(nullptr, recipe, {}, progress);
    recipe.rainfall = 0.2;
    EXPECT_EQ(planet_hash(remake_world(&world, recipe, {}, progress).planet()),
              planet_hash(generate(recipe)));
}

TEST(Coast, RefusesAPictureInManyTonesOrOne) {
    EXPECT_THROW(
        CoastImage("a.png", png_of([](LatLon at) { return static_cast<int>(at.lat + 90); })),
        std::runtime_error);
    EXPECT_THROW(CoastImage("a.png", png_of([](LatLon) { return 255; })), std::runtime_error);
}

TEST(Coast, TheEarthHasItsLakesAndItsDryLowlands) {
    Recipe recipe;
    recipe.preset = Preset::earth;
    recipe.n = 256;
    const Planet earth = generate(recipe);
    EXPECT_EQ(biome_at(earth, {47.7, -87.5}), Biome::lake) << "Superior";
    EXPECT_EQ(biome_at(earth, {-1, 33}), Biome::lake) << "Victoria";
    EXPECT_EQ(biome_at(earth, {42, 50.5}), Biome::sea) << "the Caspian";
    EXPECT_FALSE(is_water(biome_at(earth, {46.6, 47.8}))) << "the Volga's lowland";
    EXPECT_NEAR(ocean_share(earth), 0.71, 0.01);
}

} // namespace
} // namespace hexplanet
