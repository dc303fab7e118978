#include "mesh/views/picking.hpp"
#include "viewer/test_viewer.hpp"

#include <gmock/gmock.h>

#include <set>

namespace hexplanet {
namespace {

struct Views : testing::Test, TestViewer {
    Cell cell_at(glm::dvec2 position) const {
        return pick(viewer.scene(), position + 0.5).value().cell;
    }
};

TEST_F(Views, AFlatViewFollowsADragAndZoomsTowardsThePointer) {
    for (const ViewKind kind : {ViewKind::map, ViewKind::sheets}) {
        viewer.set_style({kind});
        const glm::dvec2 aside = middle + glm::dvec2(140, -33);
        const Cell grabbed = cell_at(middle + 9.);
        press(middle + 9.);
        move(aside);
        now_s += 1;
        release(aside);
        EXPECT_EQ(cell_at(aside), grabbed);
        pointer.scroll(6, aside);
        settle();
        EXPECT_EQ(viewer.selection().hovered(), grabbed);
        EXPECT_GT(find_on_screen(viewer.scene(), grabbed).value().width_px, 25);
        viewer.navigator().level();
        settle();
    }
}

TEST_F(Views, ACloseViewKeepsItsPlaceAndItsSelectionInEach) {
    viewer.selection().go_to("5,20,3");
    settle();
    viewer.navigator().zoom(3);
    settle();
    for (const ViewKind kind : {ViewKind::sheets, ViewKind::map, ViewKind::triangles}) {
        viewer.set_style({kind});
        EXPECT_EQ(cell_at(middle), viewer.selection().selected());
    }
}

TEST_F(Views, AFlatViewBesideThePanelIsCentredInAPictureUnlessItIsCloseUp) {
    viewer.navigator().set_covered_px(280);
    for (const ViewKind kind : {ViewKind::map, ViewKind::sheets}) {
        viewer.set_style({kind});
        viewer.navigator().level();
        settle();
        EXPECT_LT(camera().shift.x, 0);
        EXPECT_EQ(centred(viewer.scene()).shift, glm::dvec2(0));
        viewer.selection().go_to("5,20,3");
        settle();
        EXPECT_EQ(centred(viewer.scene()), camera());
    }
}

TEST_F(Views, FlatViewsDoNotTiltAndConstructionsAreSeenWhole) {
    viewer.set_style({ViewKind::sheets});
    viewer.navigator().zoom(8);
    settle();
    viewer.navigator().tilt(0.5);
    EXPECT_EQ(camera().tilt_rad, 0);
    viewer.set_style({ViewKind::globe});
    viewer.set_style({ViewKind::constructions});
    EXPECT_GT(camera().distance_radii, 2.5);
}

TEST_F(Views, AnyPlaceCanBeReachedWhileTheSheetsAreCurved) {
    for (const double unfolding : {0., 0.3, 0.7}) {
        viewer.set_style({.kind = ViewKind::sheets, .unfolding = unfolding});
        for (const char* place : {"@0,20", "@40,-160", "@-70,100"}) {
            viewer.selection().go_to(place);
            settle();
            EXPECT_EQ(cell_at(middle), viewer.selection().selected());
        }
    }
}

TEST_F(Views, TheBrushPaintsOnTheMap) {
    viewer.set_style({ViewKind::map});
    take_brush("Obstacle", 1);
    const glm::dvec2 at = find_on_screen(viewer.scene(), Cell{777}).value().pixel;
    press(at);
    release(at);
    EXPECT_TRUE(viewer.planet().has_obstacle(Cell{777}));
}

TEST_F(Views, TheTourVisitsAllTwelvePentagons) {
    std::set<Cell> visited;
    for (int stop = 0; stop < 12; ++stop) {
        viewer.selection().visit_next_pentagon();
        settle();
        EXPECT_TRUE(viewer.planet().grid.is_pentagon(cell_at(middle)));
        visited.insert(cell_at(middle));
    }
    EXPECT_EQ(visited.size(), 12);
}

TEST_F(Views, AStepThatCannotApplyIsAMessage) {
    viewer.change_construction([](ConstructionSteps& chain) { chain.add(Step::truncate); });
    viewer.change_construction([](ConstructionSteps& chain) { chain.add(Step::subdivide); });
    EXPECT_EQ(viewer.messages().shown().size(), 1);
    EXPECT_EQ(viewer.scene().style.solid->face_count(), 32);
    viewer.change_construction([](ConstructionSteps& chain) { chain.move(-5); });
    EXPECT_EQ(viewer.scene().style.solid->face_count(), 20);
}

} // namespace
} // namespace hexplanet
