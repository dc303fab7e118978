#include "mesh/views/view.hpp"
#include "viewer/test_viewer.hpp"

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

using testing::StartsWith;

constexpr LatLon west{21.3, 11.7};
constexpr LatLon east{17.9, 48.2};
constexpr LatLon between{20.6, 30};

double km_between(LatLon a, LatLon b) {
    return planet_radius_km * arc_rad(to_direction(a), to_direction(b));
}

/// Level land.
struct Shaping : testing::Test, TestViewer {
    Shaping() : TestViewer(recipe_of(24, Preset::blank)) { viewer.tools().use("Shape"); }

    void take(std::string_view kind) {
        const auto kinds = control<ToolOption::Choice>("Kind");
        kinds.position =
            static_cast<int>(std::ranges::find(kinds.names, kind) - kinds.names.begin());
    }
    glm::dvec2 pixel_of(LatLon place) const {
        const std::unique_ptr<View> view = make_view(viewer.scene());
        return view->on_screen(view->spot(to_direction(place))).value().pixel - 0.5;
    }
    /// Leaves the button down.
    void drag(LatLon from, LatLon to) {
        const glm::dvec2 start = pixel_of(from);
        const glm::dvec2 end = pixel_of(to);
        press(start);
        for (int step = 1; step <= 100; ++step) {
            move(mix(start, end, step / 100.));
        }
    }
    void draw(std::string_view kind, LatLon from, LatLon to) {
        take(kind);
        drag(from, to);
        release(middle);
        settle();
    }
    void click(LatLon place, Pointer::Button button) {
        pointer.press(button, pixel_of(place), now_s);
        pointer.release(button, pixel_of(place), now_s);
    }
    int metres_at(LatLon place) const {
        return viewer.planet().elevation_m[viewer.planet().grid.cell_at(place)];
    }
    std::uint64_t hash() {
        settle();
        return planet_hash(viewer.planet());
    }
    std::vector<Shape> shapes() const { return shapes_of(viewer.settings().edits); }
    std::string status() { return viewer.tools().in_use().status(); }
};

TEST_F(Shaping, ALakeInOpenSeaSaysWhyItIsNotDrawn) {
    Recipe flooded = viewer.settings().recipe;
    flooded.ocean = 1;
    viewer.slide_to(flooded);
    const std::uint64_t before = hash();
    draw("Lake", west, east);
    EXPECT_THAT(viewer.messages().shown(),
                testing::Contains(testing::Field(&Message::text, StartsWith("A lake needs land"))));
    EXPECT_EQ(hash(), before);
    EXPECT_THAT(viewer.document().world().edits(), testing::IsEmpty());
    viewer.undo();
    EXPECT_EQ(viewer.settings().recipe.ocean, std::nullopt);

    viewer.redo();
    settle();
    draw("Land", between, east);
    draw("Lake", {25, -10}, east);
    EXPECT_EQ(shapes().size(), 2) << "one that only begins at sea is kept";
}

TEST_F(Shaping, TheGroundFollowsThePointerOnceAFrameAndIsOneStep) {
    const std::uint64_t plain = hash();
    const Camera unmoved = camera();
    const std::uint32_t revision = viewer.scene().revision;
    take("Sea");
    drag(west, east);
    tick();
    EXPECT_EQ(viewer.scene().revision, revision + 1);
    EXPECT_LE(metres_at(between), 0);
    EXPECT_EQ(shapes_of(viewer.document().draft().edits).size(), 1);
    release(middle);
    EXPECT_EQ(camera().orientation, unmoved.orientation);
    ASSERT_EQ(shapes().size(), 1);
    EXPECT_LT(shapes()[0].path.size(), 25);

    const std::uint64_t drawn = hash();
    viewer.undo();
    EXPECT_EQ(hash(), plain);
    viewer.redo();
    EXPECT_EQ(hash(), drawn);
    viewer.set_n(37);
    viewer.new_seed();
    settle();
    EXPECT_LE(metres_at(between), 0);
}

TEST_F(Shaping, APathIsWhereThePointerWasInEveryViewHoweverLargeTheCells) {
    viewer.set_n(6);
    for (const ViewKind kind :
         {ViewKind::globe, ViewKind::triangles, ViewKind::sheets, ViewKind::map}) {
        SCOPED_TRACE(view_names()[static_cast<int>(kind)]);
        viewer.document().replace_edits({});
        viewer.set_style({kind});
        settle();
        draw("Smooth", west, east);
        ASSERT_EQ(shapes().size(), 1);
        EXPECT_LT(km_between(shapes()[0].path.front(), west), 10);
        EXPECT_LT(km_between(shapes()[0].path.back(), east), 200);
    }
}

TEST_F(Shaping, TheKeysSizeTheOutlineAndTheShape) {
    take("Lower");
    control<ToolOption::WholeNumber>("Width").value = 1600;
    ASSERT_TRUE(viewer.tools().key("."));
    move(pixel_of(between));
    tick();
    const ToolOverlay overlay = viewer.tools().overlay(pixel_of(between) + 0.5);
    EXPECT_EQ(overlay.pointer_label, km_text(2000 / planet_radius_km));
    for (const glm::dvec3& place : overlay.traces.at(0).line) {
        ASSERT_NEAR(km_between(to_lat_lon(place), between), 1000, 5);
    }
    click(between, Pointer::Button::turn);
    EXPECT_DOUBLE_EQ(shapes().at(0).width_rad * planet_radius_km, 2000);
    EXPECT_LT(metres_at(between), 0);
}

TEST_F(Shaping, PicksThroughOneShapeToTheNextAndDeletesIt) {
    draw("Raise", west, east);
    draw("Range", {35, 30}, {5, 30});
    const std::vector<Shape> both = shapes();
    const std::uint64_t drawn = hash();
    click(between, Pointer::Button::tilt);
    EXPECT_THAT(status(), StartsWith("Range, 900 km"));
    take("Pick");
    click(between, Pointer::Button::turn);
    EXPECT_THAT(status(), StartsWith("Raise"));
    EXPECT_FALSE(viewer.tools().overlay().traces.empty());

    ASSERT_TRUE(viewer.tools().key("Delete"));
    settle();
    EXPECT_EQ(shapes(), std::vector{both[1]});
    EXPECT_EQ(metres_at(west), 100);
    EXPECT_TRUE(viewer.tools().overlay().traces.empty());
    EXPECT_FALSE(viewer.tools().key("Delete"));
    viewer.undo();
    EXPECT_EQ(hash(), drawn);
}

TEST_F(Shaping, AnUndoInMidStrokeEndsIt) {
    const std::uint64_t plain = hash();
    take("Sea");
    drag(west, between);
    tick();
    viewer.undo();
    move(pixel_of(east));
    release(middle);
    EXPECT_EQ(hash(), plain);
    EXPECT_TRUE(viewer.messages().shown().empty());
}

TEST_F(Shaping, AClickIsNoRiverAndTheGlobeStillTurns) {
    take("River");
    click(between, Pointer::Button::turn);
    const Camera before = camera();
    pointer.press(Pointer::Button::tilt, middle, now_s);
    move(middle + 50.);
    EXPECT_NE(camera().orientation, before.orientation);
    EXPECT_FALSE(viewer.document().has_edits());
}

} // namespace
} // namespace hexplanet
