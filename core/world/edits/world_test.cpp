#include <hexplanet/world.hpp>

#include <gtest/gtest.h>

#include <random>

namespace hexplanet {
namespace {

constexpr LatLon paris{48.86, 2.35};

World world_of(int n, const Edits& edits = {}, const std::string& seed = "edits",
               double ocean = 0.5) {
    Recipe recipe;
    recipe.n = n;
    recipe.seed = seed;
    recipe.ocean = ocean;
    Progress progress;
    return make_world(recipe, edits, progress);
}

std::uint64_t settled_hash(World& world) {
    world.settle();
    return planet_hash(world.planet());
}

void paint_at_random(World& world, std::mt19937& random) {
    const Grid& grid = world.planet().grid;
    const Brush brush{static_cast<Brush::Kind>(random() % 6), random() % 2 == 0 ? "wheat" : "lake",
                      static_cast<int>(random() % 3000) - 1000};
    world.paint(brush, grid.disk(Cell{random() % grid.size()}, static_cast<int>(random() % 7)));
}

void expect_sound_drainage(const Planet& planet) {
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        Cell reached = cell;
        std::size_t steps = 0;
        for (std::optional<Cell> next; (next = planet.flows_to(reached)); reached = *next) {
            ASSERT_LT(++steps, planet.grid.size()) << "a loop from " << cell.id;
        }
        ASSERT_TRUE(planet.is_water(reached)) << cell.id;
        ASSERT_GE(planet.level_m(cell), planet.elevation_m[cell]);
    }
}

TEST(World, UndoAndRedoRetraceEveryHash) {
    std::mt19937 random(4);
    World world = world_of(14);
    std::vector<std::uint64_t> hashes{settled_hash(world)};
    while (world.edits().size() < 40) {
        paint_at_random(world, random);
        hashes.resize(world.edits().size());
        hashes.push_back(settled_hash(world));
        expect_sound_drainage(world.planet());
    }
    const Edits edits = world.edits();
    EXPECT_EQ(planet_hash(world.unedited()), hashes.front());
    EXPECT_EQ(planet_hash(world_of(14, edits).planet()), hashes.back());
    while (world.can_undo()) {
        world.undo();
        ASSERT_EQ(settled_hash(world), hashes[world.edits().size()]);
    }
    for (const auto& stroke : edits) {
        world.redo(stroke);
    }
    EXPECT_EQ(settled_hash(world), hashes.back());
    world.paint({Brush::Kind::erase}, world.planet().grid.disk(Cell{0}, 1000));
    EXPECT_EQ(settled_hash(world), hashes.front());
}

TEST(World, EditsStayInPlaceWhenTheSeedTheSeaOrNChanges) {
    World world = world_of(24);
    const std::vector<Cell> cells = world.planet().grid.disk(world.planet().grid.cell_at(paris), 1);
    world.paint({Brush::Kind::elevation, "", 1234}, cells);
    world.paint({Brush::Kind::tile, "graveyard"}, cells);
    world.paint({Brush::Kind::block}, cells);
    for (const int n : {3, 23, 24, 100}) {
        const World other = world_of(n, world.edits(), "another", 0.95);
        const Planet& planet = other.planet();
        const Cell there = planet.grid.cell_at(paris);
        EXPECT_EQ(planet.elevation_m[there], 1234);
        EXPECT_EQ(planet.tile(there).name, "graveyard");
        EXPECT_TRUE(planet.has_obstacle(there));
        for (Cell cell; n >= 24 && cell.id < planet.grid.size(); ++cell.id) {
            const Cell painted = world.planet().grid.cell_at(planet.grid.centre(cell));
            ASSERT_EQ(planet.has_obstacle(cell), world.planet().has_obstacle(painted));
        }
        EXPECT_EQ(planet_hash(world_of(24, other.edits()).planet()), settled_hash(world));
    }
}

TEST(World, AStrokeRaisesEachCellOnceAndTheSeaTurnsToLand) {
    World world = world_of(8, {}, "edits", 1);
    const std::vector<Cell> cell{Cell{100}};
    const int before_m = world.planet().elevation_m[cell[0]];
    world.begin_stroke({Brush::Kind::raise, "", 7000});
    world.dab(cell);
    world.dab(cell);
    EXPECT_TRUE(world.end_stroke());
    EXPECT_EQ(world.planet().elevation_m[cell[0]], before_m + 7000);
    EXPECT_NE(world.planet().tile(cell[0]).name, world.unedited().tile(cell[0]).name);
}

TEST(World, RiversGoRoundADamAndStayAsTheyWereOnOtherShores) {
    World world = world_of(48, {}, "edits", 0.7);
    const Planet before = world.unedited();
    Cell dam;
    for (Cell cell; cell.id < before.grid.size(); ++cell.id) {
        dam = before.drain[cell].river() > before.drain[dam].river() ? cell : dam;
    }
    world.paint({Brush::Kind::elevation, "", 9000}, {&dam, 1});
    world.settle();
    EXPECT_EQ(world.planet().drain[dam].river(), 0);
    expect_sound_drainage(world.planet());
    for (const Cell cell : before.grid.disk(before.grid.cell_at(-before.grid.centre(dam)), 30)) {
        ASSERT_EQ(world.planet().drain[cell], before.drain[cell]);
    }
}

TEST(World, RefusesBadStrokesAndKeepsNoEmptyOne) {
    World world = world_of(4);
    const std::uint64_t hash = settled_hash(world);
    const std::vector<Cell> cells{Cell{0}, Cell{162}};
    EXPECT_THROW(world.paint({Brush::Kind::tile, "lava"}, {}), std::invalid_argument);
    EXPECT_THROW(world.paint({Brush::Kind::elevation, "", 40'000}, {}), std::invalid_argument);
    EXPECT_THROW(world.paint({Brush::Kind::block}, cells), std::out_of_range);
    world.paint({Brush::Kind::erase}, std::span(cells).first(1));
    EXPECT_TRUE(world.edits().empty());
    EXPECT_EQ(settled_hash(world), hash);
}

TEST(World, RefusesStrokesAndConsequencesThatNameNothing) {
    World world = world_of(4);
    const std::uint64_t hash = settled_hash(world);
    const auto redo = [&](const Stroke& stroke) { world.redo(std::make_shared<Stroke>(stroke)); };
    for (const Grid& grid : {Grid(4), Grid(3)}) {
        const Stroke outside{grid, Stroke::Kind::block, "", {Cell{0}, Cell{grid.size()}}};
        EXPECT_THROW(redo(outside), std::out_of_range);
        EXPECT_THROW(world_of(4, {std::make_shared<Stroke>(outside)}), std::out_of_range);
        for (const auto kind : {Stroke::Kind::elevation, Stroke::Kind::raise, Stroke::Kind{99}}) {
            EXPECT_THROW(redo({grid, kind, "", {Cell{0}, Cell{1}}, {5}}), std::invalid_argument);
        }
    }
    EXPECT_THROW(world.redo(nullptr), std::invalid_argument);
    WaterChanges wrong = world.water_changes();
    wrong.shores.push_back({Cell{162}, 5});
    EXPECT_THROW(world.settle(wrong), std::invalid_argument);
    EXPECT_TRUE(world.edits().empty());
    EXPECT_EQ(settled_hash(world), hash);
}

} // namespace
} // namespace hexplanet
