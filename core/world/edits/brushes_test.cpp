#include <hexplanet/world.hpp>

#include <gtest/gtest.h>

#include <random>

namespace hexplanet {
namespace {

using Kind = Brush::Kind;

World world_of(Preset preset, int n, const Edits& edits = {}, Layout layout = Layout::even) {
    Recipe recipe;
    recipe.preset = preset;
    recipe.n = n;
    recipe.layout = layout;
    recipe.seed = "gaia";
    Progress progress;
    return make_world(recipe, edits, progress);
}

std::vector<Cell> around(const World& world, LatLon place, int radius) {
    const Grid& grid = world.planet().grid;
    return grid.disk(grid.cell_at(place), radius);
}

void paint(World& world, const Brush& brush, const std::vector<Cell>& cells) {
    world.paint(brush, cells);
    world.settle();
}

TEST(Brushes, ARaiseIsADifferenceAtEveryN) {
    World coarse = world_of(Preset::earth, 32);
    const std::vector<Cell> alps = around(coarse, {46, 9}, 2);
    paint(coarse, {Kind::raise, "", 1}, alps);
    for (const int n : {7, 32, 33, 128}) {
        const World world = world_of(Preset::earth, n, coarse.edits());
        const Planet before = world.unedited();
        for (Cell cell; before.grid.contains(cell); ++cell.id) {
            const int rise_m = world.planet().elevation_m[cell] - before.elevation_m[cell];
            const Cell above = coarse.planet().grid.cell_at(before.grid.centre(cell));
            ASSERT_TRUE(rise_m == 1 || (rise_m == 0 && std::ranges::count(alps, above) == 0));
        }
    }
}

TEST(Brushes, HillsWithinOneCoarseCellDoNotAddUp) {
    World fine = world_of(Preset::blank, 64);
    for (const Cell cell : around(fine, {90, 0}, 3)) {
        fine.paint({Kind::raise, "", cell == fine.planet().grid.north_pole() ? 200 : 700},
                   {&cell, 1});
    }
    const World coarse = world_of(Preset::blank, 4, fine.edits());
    EXPECT_EQ(coarse.planet().elevation_m[Grid(4).north_pole()], 100 + 700);
}

TEST(Brushes, AStrokeCoversCellsThatLookedPaintedAlready) {
    for (const Brush& brush : {Brush{Kind::tile, "scree"}, Brush{Kind::block},
                               Brush{Kind::elevation, "", 900}, Brush{Kind::erase}}) {
        World fine = world_of(Preset::blank, 64);
        const std::vector<Cell> dots = around(fine, {10, 20}, 1);
        fine.paint(brush.kind == Kind::erase ? Brush{Kind::block} : brush, dots);
        if (brush.kind == Kind::erase) {
            fine.paint(brush, std::span(dots).first(1));
        }
        World coarse = world_of(Preset::blank, 8, fine.edits());
        coarse.paint(brush, around(coarse, {10, 20}, 2));
        World alone = world_of(Preset::blank, 8);
        alone.paint(brush, around(alone, {10, 20}, 2));
        EXPECT_EQ(planet_hash(world_of(Preset::blank, 64, coarse.edits()).planet()),
                  planet_hash(world_of(Preset::blank, 64, alone.edits()).planet()));
    }
}

TEST(Brushes, AStrokeReachesEveryCentreBeneathItInBothLayouts) {
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        const Grid painted(1 + static_cast<int>(random() % (round % 2 == 0 ? 4 : 40)),
                           static_cast<Layout>(random() % 2));
        // Cells are smallest at a pentagon, and largest in the middle of a face.
        const Cell cell = round % 3 == 0 ? Cell{0} : Cell{random() % painted.size()};
        const Stroke stroke{painted, Stroke::Kind::block, "", {cell}};
        const World world =
            world_of(Preset::blank, 20 + static_cast<int>(random() % 30),
                     {std::make_shared<Stroke>(stroke)}, static_cast<Layout>(random() % 2));
        const Grid& grid = world.planet().grid;
        for (Cell other; grid.contains(other); ++other.id) {
            ASSERT_EQ(world.planet().has_obstacle(other),
                      painted.cell_at(grid.centre(other)) == cell ||
                          grid.cell_at(painted.centre(cell)) == other);
        }
    }
}

TEST(Brushes, ALandTileMakesLowLand) {
    World world = world_of(Preset::terra, 32);
    const std::vector<std::int16_t>& heights_m = world.planet().elevation_m.values;
    const Cell deepest{std::ranges::min_element(heights_m) - heights_m.begin()};
    const std::vector<Cell> cells = world.planet().grid.disk(deepest, 2);
    ASSERT_LT(world.planet().elevation_m[cells[0]], -3000);
    paint(world, {Kind::tile, "grass"}, cells);
    EXPECT_EQ(world.planet().elevation_m[cells[0]], 1);
    EXPECT_EQ(world.planet().cost(cells[0]), 1);

    paint(world, {Kind::raise, "", -50}, cells);
    EXPECT_EQ(world.planet().tile(cells[0]).name, "sea");
    paint(world, {Kind::raise, "", 60}, cells);
    EXPECT_EQ(world.planet().tile(cells[0]).name, "grass");
}

TEST(Brushes, ALandTileMakesAnIslandInALake) {
    World world = world_of(Preset::terra, 64);
    const Planet& planet = world.planet();
    const Cell cell{std::ranges::find_if(planet.drain.values, &Drain::is_lake) -
                    planet.drain.values.begin()};
    const int level_m = planet.level_m(cell);
    paint(world, {Kind::tile, "grass"}, {cell});
    EXPECT_EQ(planet.cost(cell), 1);
    EXPECT_EQ(planet.elevation_m[cell], level_m);
    paint(world, {Kind::raise, "", 1}, {cell});
    EXPECT_EQ(planet.elevation_m[cell], level_m + 1);
}

TEST(Brushes, AWaterTileMakesALakeUntilItMeetsTheSea) {
    World world = world_of(Preset::earth, 32);
    const Planet& planet = world.planet();
    const std::vector<Cell> sahara = around(world, {23, 10}, 1);
    paint(world, {Kind::tile, "sea"}, sahara);
    for (const Cell cell : sahara) {
        EXPECT_EQ(planet.biome(cell), Biome::lake);
        EXPECT_EQ(planet.level_m(cell), planet.level_m(sahara[0]));
    }
    const World finer = world_of(Preset::earth, 100, world.edits());
    EXPECT_EQ(finer.planet().biome(around(finer, {23, 10}, 0)[0]), Biome::lake);

    const int level_m = planet.level_m(sahara[0]);
    paint(world, {Kind::raise, "", 500}, around(world, {23, 10}, 3));
    EXPECT_TRUE(planet.is_lake(sahara[0]));
    EXPECT_EQ(planet.level_m(sahara[0]), level_m + 500);
    world.undo();

    const std::vector<Cell> canal = planet.grid.line(sahara[1], around(world, {35, 18}, 0)[0]);
    paint(world, {Kind::tile, "lake"}, canal);
    for (const std::vector<Cell>& cells : {sahara, canal}) {
        EXPECT_TRUE(std::ranges::all_of(cells, [&](Cell cell) { return planet.is_sea(cell); }));
    }
    const int bed_m = planet.elevation_m[sahara[0]];
    paint(world, {Kind::raise, "", 500}, {sahara[0]});
    EXPECT_EQ(planet.elevation_m[sahara[0]], bed_m + 500);
    EXPECT_FALSE(planet.is_water(sahara[0]));
}

TEST(Brushes, ALakeOnAPaintedIslandRisesWithIt) {
    World world = world_of(Preset::earth, 32);
    const Cell middle = around(world, {0, -140}, 0)[0];
    paint(world, {Kind::tile, "grass"}, around(world, {0, -140}, 4));
    paint(world, {Kind::tile, "lake"}, around(world, {0, -140}, 1));
    paint(world, {Kind::raise, "", 700}, around(world, {0, -140}, 4));
    EXPECT_TRUE(world.planet().is_lake(middle));
    EXPECT_EQ(world.planet().elevation_m[middle], 701);
    paint(world, {Kind::raise, "", 1}, around(world, {0, -140}, 1));
    EXPECT_FALSE(world.planet().is_water(middle));
}

TEST(Brushes, PaintedLakesOutnumberTheLevelsThatAPlanetCanHold) {
    World world = world_of(Preset::blank, 100);
    const Grid& grid = world.planet().grid;
    std::vector<Cell> ponds;
    for (int k = 0; k < 5000; ++k) {
        ponds.push_back(grid.cell(Coords{2 + k % 32 * 3, 2 + k / 32 % 64 * 3, k / 2048}));
        world.paint({Kind::elevation, "", 200 + k}, grid.disk(ponds.back(), 1));
    }
    paint(world, {Kind::tile, "lake"}, ponds);
    for (const Cell pond : ponds) {
        ASSERT_TRUE(world.planet().is_lake(pond));
        ASSERT_LT(world.planet().elevation_m[pond], world.planet().level_m(pond));
    }
}

TEST(Brushes, ABuiltInWaterTileIsWaterUnderTheUsersOwnSea) {
    const TileSet set("lava.json", R"({"themes": [
        {"name": "lava", "biomes": ["sea"], "tiles": [{"name": "sea", "colour": "#f00"}]},
        {"name": "cold", "biomes": ["sea_ice", "ice"], "tiles": [{"name": "rime", "colour": "#fff"}]}]})",
                      nullptr);
    const auto medium = [&](const char* name) { return set.medium_of(set.find(name).value()); };
    EXPECT_EQ(medium("sea"), Medium::water);
    EXPECT_EQ(medium("sea (built-in)"), Medium::water);
    EXPECT_EQ(medium("rime"), Medium::any);
    EXPECT_EQ(medium("snow"), Medium::land);
}

TEST(Brushes, ManyStrokesOfOneGridCountOnceAgainstTheLimit) {
    const auto everywhere = [](int n) {
        return std::make_shared<Stroke>(
            Stroke{Grid(n), Stroke::Kind::block, "", Grid(n).disk(Cell{0}, 3 * n)});
    };
    EXPECT_NO_THROW(EditLimits(Grid(2048)).add(Edits(750, everywhere(32))));
    Edits edits;
    for (int n = 1; n < 30; ++n) {
        edits.push_back(everywhere(n));
    }
    Recipe recipe;
    recipe.n = 2048;
    Progress stopped; // Had any work begun, it would throw Cancelled.
    stopped.cancel();
    EXPECT_THROW(make_world(recipe, edits, stopped), std::length_error);
}

TEST(Hash, CoversAllThatACellShows) {
    Planet planet = world_of(Preset::blank, 4).unedited();
    planet.mapped_colour.values.assign(planet.grid.size(), Colour{9, 9, 9});
    World world(planet);
    paint(world, {Kind::tile, planet.tile(Cell{5}).name}, {Cell{5}});
    EXPECT_NE(planet_hash(world.planet()), planet_hash(planet));

    const auto hash_with = [&](const std::string& prop) {
        planet.recipe.tiles = planet.tile_set = std::make_shared<TileSet>(
            "a.json",
            R"({"themes": [{"name": "a", "tiles": [{"name": "a", "colour": "#f00", "prop": ")" +
                prop + R"("}]}]})",
            nullptr);
        return planet_hash(planet);
    };
    EXPECT_NE(hash_with("tree"), hash_with("wall"));
}

} // namespace
} // namespace hexplanet
