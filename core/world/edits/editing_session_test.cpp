// Random sessions of painting, undoing, changing N and saving, judged by brute force against what
// was drawn.
#include "base/testing/scratch_folder.hpp"

#include <hexplanet/planet_file.hpp>

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

using Kind = Brush::Kind;

struct Drawn {
    Grid grid;
    Brush brush;
    std::vector<Cell> cells;

    std::vector<bool> reach_on(const Grid& other) const {
        std::vector<bool> is_drawn(grid.size());
        std::vector<bool> reached(other.size());
        for (const Cell cell : cells) {
            is_drawn[cell.id] = reached[other.cell_at(grid.centre(cell)).id] = true;
        }
        for (Cell cell; other.contains(cell); ++cell.id) {
            reached[cell.id] = reached[cell.id] || is_drawn[grid.cell_at(other.centre(cell)).id];
        }
        return reached;
    }
};

void expect_cells_are_what_they_look_like(const World& world) {
    const Planet& planet = world.planet();
    const Planet generated = world.unedited();
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        const std::string& tile = planet.tile(cell).name;
        ASSERT_EQ(planet.is_water(cell), tile == "sea" || tile == "lake" || tile == "pack ice")
            << cell.id << " shows " << tile;
        ASSERT_GE(planet.level_m(cell), planet.elevation_m[cell]) << cell.id;
        ASSERT_FALSE(planet.is_sea(cell) && planet.is_lake(cell)) << cell.id;
        // A generated lake may end in a fall.
        const bool is_new_lake =
            planet.is_lake(cell) &&
            (!generated.is_lake(cell) || generated.level_m(cell) != planet.level_m(cell));
        for (const Cell next : planet.grid.neighbours(cell)) {
            ASSERT_TRUE(!is_new_lake || planet.level_m(next) >= planet.level_m(cell))
                << "the lake at " << cell.id << " stands above " << next.id;
        }
    }
}

void expect_nothing_lost(const World& world, const std::vector<Drawn>& drawn) {
    const Planet& planet = world.planet();
    const Planet generated = world.unedited();
    const Brush none{Kind::erase};
    std::vector<const Brush*> last_shaping(planet.grid.size(), &none);
    std::vector<bool> blocked(planet.grid.size());
    for (const Drawn& stroke : drawn) {
        const std::vector<bool> reached = stroke.reach_on(planet.grid);
        const Kind kind = stroke.brush.kind;
        const bool is_obstacle = kind == Kind::block || kind == Kind::unblock;
        for (std::size_t id = 0; id < reached.size(); ++id) {
            if (reached[id]) {
                blocked[id] =
                    is_obstacle || kind == Kind::erase ? kind == Kind::block : blocked[id];
                last_shaping[id] = is_obstacle ? last_shaping[id] : &stroke.brush;
            }
        }
    }
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        ASSERT_EQ(planet.has_obstacle(cell), blocked[cell.id]) << cell.id;
        const Brush& brush = *last_shaping[cell.id];
        if (brush.kind == Kind::tile) {
            ASSERT_EQ(planet.tile(cell).name, brush.tile) << cell.id;
        } else if (brush.kind != Kind::raise) {
            ASSERT_EQ(planet.elevation_m[cell],
                      brush.kind == Kind::erase ? generated.elevation_m[cell] : brush.metres)
                << cell.id;
        }
    }
}

class EditingSession : public testing::TestWithParam<int> {
protected:
    void paint() {
        constexpr const char* tiles[] = {"grass", "scree", "sea", "lake"};
        const Grid& grid = world.planet().grid;
        const Brush brush{random() % 3 == 0 ? Kind::tile : static_cast<Kind>(random() % 6),
                          tiles[random() % 4], static_cast<int>(random() % 2400) - 900};
        // Within a few dozen degrees, so that strokes meet.
        const Cell centre = grid.cell_at(LatLon{10. + random() % 50, 15. + random() % 50});
        const std::vector<Cell> cells = grid.disk(centre, random() % (1 + grid.n() / 7));
        world.paint(brush, cells);
        if (world.edits().size() > drawn.size()) {
            drawn.push_back({grid, brush, cells});
            return;
        }
        // A stroke may be dropped only where this grid shows all that there is, and it is there.
        for (const auto& earlier : world.edits()) {
            ASSERT_TRUE(earlier->is_on(grid));
        }
        world.settle();
        std::vector<Drawn> with_it = drawn;
        with_it.push_back({grid, brush, cells});
        expect_nothing_lost(world, with_it);
    }

    void undo() {
        if (world.can_undo()) {
            world.undo();
        } else if (!drawn.empty()) {
            world = make_world(recipe, {world.edits().begin(), world.edits().end() - 1}, progress);
        }
        drawn.erase(drawn.begin() + std::ssize(world.edits()), drawn.end());
    }

    void change_recipe() {
        recipe.n = std::array{3, 8, 15, 16, 31}[random() % 5];
        recipe.layout = static_cast<Layout>(random() % 4 == 0);
        recipe.ocean = random() % 4 == 0 ? 0.1 * (random() % 9) : recipe.ocean;
        world = make_world(recipe, world.edits(), progress);
    }

    void save_and_open() {
        world.settle();
        const std::uint64_t hash = planet_hash(world.planet());
        save_world(world, folder.path() / "a.planet", progress);
        world = open_world(folder.path() / "a.planet", progress);
        ASSERT_EQ(planet_hash(world.planet()), hash);
    }

    std::mt19937 random{static_cast<unsigned>(GetParam())};
    Progress progress;
    ScratchFolder folder;
    Recipe recipe = [] {
        Recipe first;
        first.seed = std::to_string(GetParam());
        first.ocean = 0.4;
        return first;
    }();
    World world = make_world(recipe, {}, progress);
    std::vector<Drawn> drawn;
};

TEST_P(EditingSession, KeepsEveryStrokeAndEveryCellTrue) {
    for (int step = 0; step < 60 && !HasFailure(); ++step) {
        SCOPED_TRACE(step);
        const auto choice = random() % 12;
        choice < 8    ? paint()
        : choice < 9  ? undo()
        : choice < 11 ? change_recipe()
                      : save_and_open();
        if (random() % 3 == 0) {
            world.settle();
            expect_cells_are_what_they_look_like(world);
            expect_nothing_lost(world, drawn);
            EXPECT_EQ(
                planet_hash(world.planet()),
                planet_hash(make_world(world.unedited(), world.edits(), 1, progress).planet()));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, EditingSession, testing::Range(0, 12));

} // namespace
} // namespace hexplanet
