#include "mesh/views/view.hpp"
#include "viewer/test_viewer.hpp"

#include <hexplanet/points.hpp>

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

using testing::HasSubstr;

/// Level land, seen from above a seam.
struct Tools : testing::Test, TestViewer {
    Tools() : TestViewer(recipe_of(24, Preset::blank), {55, 36}) {}

    const Grid& grid() const { return viewer.planet().grid; }
    glm::dvec2 pixel_of(Cell cell) const {
        return find_on_screen(viewer.scene(), cell).value().pixel;
    }
    std::uint64_t hash() {
        settle();
        return planet_hash(viewer.planet());
    }
    void click(Cell cell, Pointer::Button button = Pointer::Button::turn) {
        pointer.press(button, pixel_of(cell), now_s);
        pointer.release(button, pixel_of(cell), now_s);
    }
    void paint(BrushTool::Kind kind, int radius, Cell from, Cell to) {
        viewer.set_tool(Tool::brush);
        viewer.brush().options() = {kind, radius};
        press(pixel_of(from));
        move(pixel_of(to));
        release(pixel_of(to));
    }

    const Cell west = grid().cell_at(LatLon{55, 12});
    const Cell east = grid().cell_at(LatLon{55, 60});
    const Cell north = grid().cell_at(LatLon{68, 36});
    const Cell south = grid().cell_at(LatLon{42, 36});
};

TEST_F(Tools, TwoSamplesAcrossASeamMakeOneConnectedStroke) {
    const std::uint64_t before = hash();
    const Camera unmoved = camera();
    ASSERT_GE(grid().distance(west, east), 9);
    paint(BrushTool::Kind::raise, 2, west, east);
    for (const Cell passed : grid().line(west, east)) {
        for (const Cell cell : grid().disk(passed, 2)) {
            ASSERT_EQ(viewer.planet().elevation_m[cell], 800);
        }
    }
    EXPECT_EQ(camera(), unmoved);
    const std::uint64_t after = hash();
    viewer.undo();
    EXPECT_EQ(hash(), before);
    EXPECT_FALSE(viewer.history().can_undo());
    viewer.redo();
    EXPECT_EQ(hash(), after);
}

TEST_F(Tools, PaintedLandLeavesTheSeaLevelSliderWhereItWas) {
    const double before = viewer.ocean();
    paint(BrushTool::Kind::lower, 3, west, east);
    ASSERT_GT(ocean_share(viewer.planet()), before);
    Settings marked = viewer.settings();
    marked.recipe.points = std::make_shared<PointTable>();
    viewer.change(marked);
    settle();
    EXPECT_EQ(viewer.ocean(), before);
}

TEST_F(Tools, TheGlobeTurnsUnderABrush) {
    viewer.set_tool(Tool::brush);
    const Camera before = camera();
    pointer.press(Pointer::Button::tilt, middle, now_s);
    move(middle + 50.);
    EXPECT_NE(camera().orientation, before.orientation);
    EXPECT_FALSE(viewer.has_edits());
}

TEST_F(Tools, ASliderDragIsOneStepAndUndoCrossesChangesOfN) {
    const std::uint64_t plain = hash();
    const std::uint64_t plain_id = viewer.state_id();
    paint(BrushTool::Kind::obstacle, 1, west, east);
    const std::uint64_t painted = hash();
    for (const int n : {30, 40, 50}) {
        viewer.set_n(n);
        viewer.history().hold(true);
    }
    viewer.history().hold(false);
    settle();
    EXPECT_TRUE(viewer.planet().has_obstacle(grid().cell_at(LatLon{55, 12})));
    viewer.undo();
    EXPECT_EQ(hash(), painted);
    viewer.redo();
    viewer.undo();
    viewer.undo();
    EXPECT_EQ(hash(), plain);
    EXPECT_EQ(viewer.state_id(), plain_id);
}

TEST_F(Tools, MeasuresFromTheSelectionToThePointer) {
    viewer.set_tool(Tool::measure);
    click(west);
    move(pixel_of(east));
    tick();
    EXPECT_EQ(viewer.path(), grid().line(west, east));
    EXPECT_EQ(viewer.tool_status(), std::to_string(grid().distance(west, east)) + " steps");
}

TEST_F(Tools, AUnitWalksRoundAWallAndAnObstacleDroppedInItsWay) {
    paint(BrushTool::Kind::obstacle, 0, north, south);
    viewer.set_tool(Tool::route);
    click(west);
    move(pixel_of(east));
    settle();
    ASSERT_GT(std::ssize(viewer.path()), grid().distance(west, east) + 1);
    const Cell dropped = viewer.path()[5];
    click(east);
    tick();
    click(dropped, Pointer::Button::tilt);
    ASSERT_TRUE(viewer.planet().has_obstacle(dropped));
    for (Cell last = west; viewer.route().is_walking(); tick()) {
        const Cell now = viewer.route().unit().value().from;
        ASSERT_LE(grid().distance(last, now), 1);
        ASSERT_FALSE(viewer.planet().has_obstacle(now));
        last = now;
    }
    EXPECT_EQ(viewer.route().unit().value().from, east);
}

TEST_F(Tools, AWalledInGoalSaysSo) {
    viewer.set_tool(Tool::route);
    for (const Cell cell : grid().neighbours(east)) {
        click(cell, Pointer::Button::tilt);
    }
    click(west);
    click(east);
    settle();
    EXPECT_THAT(viewer.tool_status(), HasSubstr("Unreachable"));
    EXPECT_EQ(viewer.route().unit().value().from, west);
}

TEST_F(Tools, AnOlderGeneratorsPlanetIsRegeneratedOnlyWhenAgreed) {
    viewer.load(std::make_shared<World>(generate(recipe_of(5)), Edits{}, generator_version - 1));
    viewer.set_n(6);
    settle();
    EXPECT_EQ(grid().n(), 5);
    ASSERT_TRUE(viewer.held_change());
    viewer.answer_held_change(true);
    settle();
    EXPECT_EQ(grid().n(), 6);
}

} // namespace
} // namespace hexplanet
