#include "mesh/views/view.hpp"
#include "viewer/test_viewer.hpp"

#include <hexplanet/points.hpp>

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// Level land, seen from above a seam.
struct Tools : testing::Test, TestViewer {
    Tools() : TestViewer(recipe_of(24, Preset::blank), {55, 36}) {}

    const Grid& grid() const { return viewer.planet().grid; }
    glm::dvec2 pixel_of(Cell cell) const {
        return find_on_screen(viewer.scene(), cell).value().pixel;
    }
    ToolOverlay overlay() { return viewer.tools().overlay(); }
    std::uint64_t hash() {
        settle();
        return planet_hash(viewer.planet());
    }
    void click(Cell cell, Pointer::Button button = Pointer::Button::turn) {
        pointer.press(button, pixel_of(cell), now_s);
        pointer.release(button, pixel_of(cell), now_s);
    }
    void paint(std::string_view kind, int radius, Cell from, Cell to) {
        take_brush(kind, radius);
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
    paint("Raise", 2, west, east);
    for (const Cell passed : grid().line(west, east)) {
        for (const Cell cell : grid().disk(passed, 2)) {
            ASSERT_EQ(viewer.planet().elevation_m[cell], 800);
        }
    }
    EXPECT_EQ(camera(), unmoved);
    const std::uint64_t after = hash();
    viewer.undo();
    EXPECT_EQ(hash(), before);
    EXPECT_FALSE(viewer.document().history().can_undo());
    viewer.redo();
    EXPECT_EQ(hash(), after);
}

TEST_F(Tools, PaintedLandLeavesTheSeaLevelSliderWhereItWas) {
    const double before = viewer.document().ocean();
    paint("Lower", 3, west, east);
    ASSERT_GT(ocean_share(viewer.planet()), before);
    Settings marked = viewer.settings();
    marked.recipe.points = std::make_shared<PointTable>();
    viewer.change(marked);
    settle();
    EXPECT_EQ(viewer.document().ocean(), before);
}

TEST_F(Tools, TheGlobeTurnsUnderABrush) {
    viewer.tools().use("Brush");
    const Camera before = camera();
    pointer.press(Pointer::Button::tilt, middle, now_s);
    move(middle + 50.);
    EXPECT_NE(camera().orientation, before.orientation);
    EXPECT_FALSE(viewer.document().has_edits());
}

TEST_F(Tools, ASliderDragIsOneStepAndUndoCrossesChangesOfN) {
    const std::uint64_t plain = hash();
    const std::uint64_t plain_id = viewer.document().state_id();
    paint("Obstacle", 1, west, east);
    const std::uint64_t painted = hash();
    for (const int n : {30, 40, 50}) {
        viewer.set_n(n);
        viewer.document().history().hold(true);
    }
    viewer.document().history().hold(false);
    settle();
    EXPECT_TRUE(viewer.planet().has_obstacle(grid().cell_at(LatLon{55, 12})));
    viewer.undo();
    EXPECT_EQ(hash(), painted);
    viewer.redo();
    viewer.undo();
    viewer.undo();
    EXPECT_EQ(hash(), plain);
    EXPECT_EQ(viewer.document().state_id(), plain_id);
}

TEST_F(Tools, ClearingAllEditsIsOneStep) {
    const std::uint64_t plain = hash();
    paint("Raise", 2, west, east);
    paint("Obstacle", 0, north, south);
    const std::uint64_t painted = hash();
    take_brush("Erase", 0);
    control<ToolOption::Action>("Clear all edits").act();
    EXPECT_EQ(hash(), plain);
    EXPECT_TRUE(control<ToolOption::Action>("Clear all edits").objection);
    viewer.undo();
    EXPECT_EQ(hash(), painted);
}

TEST_F(Tools, KeysResizeTheBrushWithinItsLimits) {
    Tool& brush = take_brush("Tile", 0);
    const int& radius = control<ToolOption::WholeNumber>("Radius").value;
    for (const auto& [key, end] : {std::pair(".", 50), std::pair(",", 0)}) {
        for (int before = -1; before != radius;) {
            before = radius;
            ASSERT_TRUE(brush.key(key));
        }
        EXPECT_EQ(radius, end);
    }
    EXPECT_FALSE(brush.key("]"));
}

TEST_F(Tools, MeasuresFromTheSelectionToThePointer) {
    viewer.tools().use("Measure");
    click(west);
    move(pixel_of(east));
    tick();
    EXPECT_EQ(overlay().path, grid().line(west, east));
    EXPECT_EQ(viewer.tools().in_use().status(),
              std::to_string(grid().distance(west, east)) + " steps");
}

TEST_F(Tools, AUnitWalksRoundAWallAndAnObstacleDroppedInItsWay) {
    paint("Obstacle", 0, north, south);
    viewer.tools().use("Route");
    click(west);
    move(pixel_of(east));
    settle();
    ASSERT_GT(std::ssize(overlay().path), grid().distance(west, east) + 1);
    const Cell dropped = overlay().path[5];
    click(east);
    tick();
    click(dropped, Pointer::Button::tilt);
    ASSERT_TRUE(viewer.planet().has_obstacle(dropped));
    for (Cell last = west; viewer.tools().is_moving(); tick()) {
        const Cell now = overlay().pawns.at(0).from;
        ASSERT_LE(grid().distance(last, now), 1);
        ASSERT_FALSE(viewer.planet().has_obstacle(now));
        last = now;
    }
    EXPECT_EQ(overlay().pawns.at(0).from, east);
}

TEST_F(Tools, AWalledInGoalSaysSo) {
    viewer.tools().use("Route");
    for (const Cell cell : grid().neighbours(east)) {
        click(cell, Pointer::Button::tilt);
    }
    click(west);
    click(east);
    settle();
    EXPECT_THAT(viewer.tools().in_use().status(), HasSubstr("Unreachable"));
    EXPECT_EQ(overlay().pawns.at(0).from, west);
}

TEST_F(Tools, AnOlderGeneratorsPlanetIsRegeneratedOnlyWhenAgreed) {
    load(std::make_shared<World>(generate(recipe_of(5)), Edits{}, generator_version - 1));
    viewer.set_n(6);
    settle();
    EXPECT_EQ(grid().n(), 5);
    ASSERT_TRUE(viewer.document().held_change());
    viewer.document().answer_held_change(true);
    settle();
    EXPECT_EQ(grid().n(), 6);
}

/// Drags a flag about. Nothing but this class knows of it.
class FlagTool : public Tool {
public:
    using Tool::Tool;

    std::string_view name() const override { return "Flag"; }
    std::vector<HelpRow> help() const override { return {{"Delete", "Take the flag away"}}; }
    std::vector<ToolOption> option_rows() override {
        return {{"Claim", "In steps", ToolOption::WholeNumber{claim_, 0, 5}}};
    }
    std::string status() const override { return std::to_string(drops_) + " dropped"; }

    bool press(const Aim& aim) override {
        if (aim.cell && planet().has_obstacle(*aim.cell)) {
            throw std::runtime_error("no flag stands on an obstacle");
        }
        drag(aim);
        return aim.cell.has_value();
    }
    void drag(const Aim& aim) override {
        if (aim.cell) {
            flag_ = aim.cell;
            place_ = grid().centre(*aim.cell);
        }
    }
    void release() override { ++drops_; }
    bool key(std::string_view typed) override {
        return typed == "Delete" && std::exchange(flag_, std::nullopt);
    }
    void show(ToolOverlay& overlay) const override {
        if (flag_) {
            overlay.tint(grid().disk(*flag_, claim_), {0, 0, 255}, 1);
        }
    }
    void show_always(ToolOverlay& overlay) const override {
        if (flag_) {
            overlay.pawns.push_back({*flag_, *flag_});
        }
    }
    void follow_planet() override {
        flag_ = flag_ ? std::optional(grid().cell_at(place_)) : std::nullopt;
    }
    void leave_world() override { flag_.reset(); }

private:
    std::optional<Cell> flag_;
    glm::dvec3 place_{0};
    int claim_ = 0;
    int drops_ = 0;
};

struct ANewTool : Tools {
    ANewTool() {
        tools.add(make_tool<FlagTool>);
        tools.use(static_cast<int>(tool_list().size()));
    }

    Toolbox& tools = viewer.tools();
};

TEST_F(ANewTool, IsListedWithAKeyAndItsHelp) {
    EXPECT_EQ(tools.in_use().name(), "Flag");
    EXPECT_EQ(tools.names().back(), "Flag");
    EXPECT_THAT(tools.help().front().input, EndsWith(", " + std::to_string(tools.names().size())));
    EXPECT_THAT(tools.help().front().effect, EndsWith(", flag"));
    EXPECT_EQ(tools.help().back().effect, "Take the flag away");
    tools.use(static_cast<int>(tools.names().size()));
    EXPECT_EQ(tools.in_use().name(), "Flag");
}

TEST_F(ANewTool, GetsDragsOptionsAndKeys) {
    const Camera unmoved = camera();
    press(pixel_of(west));
    move(pixel_of(east));
    release(pixel_of(east));
    EXPECT_EQ(camera(), unmoved);
    EXPECT_EQ(viewer.selection().selected(), std::nullopt);
    EXPECT_EQ(tools.in_use().status(), "1 dropped");
    EXPECT_EQ(overlay().pawns.at(0).from, east);
    control<ToolOption::WholeNumber>("Claim").value = 2;
    EXPECT_EQ(overlay().marks.size(), 19);
    EXPECT_FALSE(tools.key("]"));
    EXPECT_TRUE(tools.key("Delete"));
    EXPECT_TRUE(overlay().pawns.empty());
}

TEST_F(ANewTool, HasItsDragEndedOnceByAnotherTool) {
    press(pixel_of(west));
    tools.use("Brush");
    move(pixel_of(east));
    release(pixel_of(east));
    EXPECT_EQ(tools.named("Flag").status(), "1 dropped");
    EXPECT_EQ(overlay().pawns.at(0).from, west);
    EXPECT_TRUE(overlay().marks.empty());
    EXPECT_FALSE(viewer.document().has_edits());
}

TEST_F(ANewTool, FollowsTheGridAndLeavesTheWorldThoughNotInUse) {
    click(west);
    tools.use("Inspect");
    viewer.set_n(7);
    settle();
    EXPECT_EQ(overlay().pawns.at(0).from, Grid(7).cell_at(Grid(24).centre(west)));
    viewer.load(model_of(recipe_of(3)));
    EXPECT_TRUE(overlay().pawns.empty());
}

TEST_F(ANewTool, FailsWithAMessage) {
    paint("Obstacle", 0, north, south);
    tools.use("Flag");
    click(north);
    EXPECT_EQ(viewer.messages().shown().at(0).text, "no flag stands on an obstacle");
    EXPECT_EQ(tools.in_use().status(), "0 dropped");
}

} // namespace
} // namespace hexplanet
