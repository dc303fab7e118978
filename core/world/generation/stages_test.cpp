#include "world/generation/stages.hpp"

#include "world/planet/clashes.hpp"

#include <gtest/gtest.h>

#include <random>

namespace hexplanet {
namespace {

std::shared_ptr<const TileSet> own_tiles() {
    return std::make_shared<TileSet>("a.json", R"({"themes": [{"name": "a", "biomes": ["forest"],
        "tiles": [{"name": "a", "colour": "#f00"}]}]})",
                                     nullptr);
}

TEST(Stages, AnyRunOfChangesGivesThePlanetOfTheLastRecipe) {
    std::mt19937 random(11);
    const auto share = [&] { return (random() % 101) / 100.; };
    Recipe recipe;
    recipe.n = 20;
    const std::function<void()> changes[] = {
        [&] { recipe.n = 19 + random() % 3; },
        [&] { recipe.layout = static_cast<Layout>(random() % 2); },
        [&] { recipe.preset = static_cast<Preset>(random() % preset_names().size()); },
        [&] { recipe.seed = std::to_string(random()); },
        [&] { recipe.ocean = share(); },
        [&] { recipe.fragmentation = share(); },
        [&] { recipe.mountains = share(); },
        [&] { recipe.erosion = 2 * share(); },
        [&] { recipe.continents = 1 + random() % Recipe::max_continents; },
        [&] { recipe.pentagons = static_cast<Pentagons>(random() % 3); },
        [&] { recipe.warmth_c = 40 * share() - 20; },
        [&] { recipe.rainfall = 2 * share(); },
        [&] { recipe.axial_tilt_deg = 60 * share(); },
        [&] { recipe.regions = 1 + random() % 5; },
        [&] { recipe.tiles = recipe.tiles ? nullptr : own_tiles(); }};
    Progress progress;
    World world(generate(recipe));
    world.paint({Brush::Kind::raise, "", 900}, world.planet().grid.disk(Cell{70}, 3));
    for (int step = 0; step < 80; ++step) {
        changes[random() % std::size(changes)]();
        recipe.continents = continents_clash(recipe) ? std::nullopt : recipe.continents;
        recipe.pentagons = pentagons_clash(recipe) ? Pentagons::any : recipe.pentagons;
        world = remake_world(&world, recipe, world.edits(), progress);
        ASSERT_TRUE(world.planet().recipe == recipe);
        ASSERT_EQ(planet_hash(world.planet()),
                  planet_hash(make_world(recipe, world.edits(), progress).planet()))
            << step;
    }
}

TEST(Stages, GroundworkServesEveryWeatherOnItsLand) {
    Progress progress;
    for (const Preset preset : {Preset::terra, Preset::regions, Preset::earth}) {
        Recipe recipe;
        recipe.preset = preset;
        recipe.n = 96;
        const Planet first = generate(recipe);
        World world(first);
        world.paint({Brush::Kind::raise, "", 900}, first.grid.disk(Cell{70}, 30));
        Recipe dry = recipe;
        dry.rainfall = 0.4;
        const Groundwork groundwork(world, dry);
        ASSERT_TRUE(groundwork.has_land_of(recipe));
        EXPECT_EQ(planet_hash(Groundwork(groundwork).remake(dry, {}, progress).planet()),
                  planet_hash(generate(dry)));
        EXPECT_EQ(planet_hash(Groundwork(groundwork).remake(recipe, {}, progress).planet()),
                  planet_hash(first));
        recipe.n = 95;
        EXPECT_FALSE(groundwork.has_land_of(recipe));
    }
}

TEST(Stages, NeitherTilesNorClimateMakeTheContinentsAgain) {
    Progress progress;
    Planet planet = remake_world(nullptr, Recipe(), {}, progress).unedited();
    // No generator would give this peak, so it can only have been kept.
    planet.elevation_m[Cell{7}] = 12345;
    const World earlier(planet);
    Recipe tiles;
    tiles.tiles = own_tiles();
    Recipe warmth;
    warmth.warmth_c = 9;
    Recipe rain;
    rain.rainfall = 0.3;
    for (const Recipe& recipe : {tiles, warmth, rain}) {
        EXPECT_EQ(remake_world(&earlier, recipe, {}, progress).planet().elevation_m[Cell{7}],
                  12345);
    }
    EXPECT_EQ(stale_stages(Recipe(), tiles), Stages{Stage::tiles});
    EXPECT_EQ(stale_stages(Recipe(), rain), (Stages{Stage::climate, Stage::water, Stage::tiles}));

    const World older(planet, {}, generator_version - 1);
    const World retiled = remake_world(&older, tiles, {}, progress);
    EXPECT_EQ(retiled.planet().elevation_m[Cell{7}], 12345);
    EXPECT_EQ(retiled.made_by(), generator_version - 1);
    EXPECT_EQ(planet_hash(remake_world(&older, rain, {}, progress).planet()),
              planet_hash(generate(rain)));
}

} // namespace
} // namespace hexplanet
