#include "mesh/views/picking.hpp"
#include "viewer/navigation/camera_moves.hpp"
#include "viewer/test_viewer.hpp"

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

constexpr glm::dvec2 middle = TestViewer::middle;

glm::dvec3 point_at(const TestViewer& test, glm::dvec2 position) {
    return pick(test.viewer.scene(), position + 0.5).value_or(Hit{}).point;
}

double miss_px(const TestViewer& test, const glm::dvec3& point, glm::dvec2 position) {
    return distance(test.lens().project(point).value_or(glm::dvec2(-1e9)), position + 0.5);
}

double turn_rad(const Camera& from, const Camera& to) {
    return 2 * std::acos(std::min(1., std::abs(dot(from.orientation, to.orientation))));
}

TEST(Drag, KeepsTheGrabbedPointUnderThePointerAcrossAPole) {
    for (const double tilt_rad : {0., 0.3}) {
        TestViewer test(recipe_of(16), {80, 10});
        test.viewer.navigator().tilt(tilt_rad);
        glm::dvec2 at = middle - glm::dvec2(10, 50);
        const glm::dvec3 grabbed = point_at(test, at);
        test.press(at);
        for (int step = 0; step < 40; ++step) {
            const Camera before = test.camera();
            test.move(at += glm::dvec2(0, 5));
            ASSERT_LT(miss_px(test, grabbed, at), 1e-6);
            ASSERT_LT(turn_rad(before, test.camera()), 0.05);
        }
        EXPECT_LT(test.camera().target().x, 0) << "the pole was not crossed";
    }
}

TEST(Drag, CarriesOnPastTheLimbAndComesBack) {
    TestViewer test;
    const glm::dvec3 grabbed = point_at(test, middle);
    test.press(middle);
    for (int x = 5; x < 400; ++x) {
        const Camera before = test.camera();
        test.move(middle + glm::dvec2(x, 0));
        ASSERT_GT(turn_rad(before, test.camera()), 1e-4) << x;
        ASSERT_LT(turn_rad(before, test.camera()), 0.1) << x;
    }
    test.move(middle);
    EXPECT_LT(miss_px(test, grabbed, middle), 1e-6);
}

TEST(Drag, CoastsAfterAFlickButNotAfterAPause) {
    for (const bool pause : {false, true}) {
        TestViewer test;
        const glm::dvec3 grabbed = point_at(test, middle);
        test.press(middle);
        for (int x = 5; x <= 40; x += 5) {
            test.move(middle + glm::dvec2(x, 0));
        }
        test.now_s += pause ? 0.5 : 0;
        test.release(middle + glm::dvec2(40, 0));
        test.settle();
        const double coasted_px = test.lens().project(grabbed).value_or(middle).x - 440;
        EXPECT_NEAR(coasted_px, pause ? 0 : 130, pause ? 1e-6 : 40);
        EXPECT_LT(test.now_s, 3);
    }
}

TEST(Zoom, KeepsThePointUnderThePointerAndStopsAboveTheGround) {
    for (const double tilt_rad : {0., 0.8}) {
        TestViewer test(recipe_of(128, Preset::earth), {30, 80});
        test.viewer.navigator().tilt(tilt_rad);
        const glm::dvec2 at = middle + glm::dvec2(60, 20);
        for (int step = 0; step < 40; ++step) {
            const glm::dvec3 point = point_at(test, at);
            test.pointer.scroll(1, at);
            test.settle();
            ASSERT_LT(miss_px(test, point, at), 2) << step;
        }
        const Grid& grid = test.viewer.planet().grid;
        const glm::dvec3 eye = test.lens().eye();
        const double clearance = length(eye) - top_radius(test.viewer.scene(), grid.cell_at(eye));
        EXPECT_GT(clearance, grid.cell_width_rad());
        EXPECT_LT(clearance, 6 * grid.cell_width_rad());
    }
}

TEST(Zoom, StepsAreSharesOfTheAltitude) {
    TestViewer test;
    const double before = altitude_radii(test.camera());
    test.viewer.navigator().zoom(2);
    test.settle();
    EXPECT_NEAR(altitude_radii(test.camera()) / before, 0.64, 1e-9);
}

TEST(Turn, NeverSinksAsMountainsPassBelow) {
    for (const double tilt_rad : {0., 1.}) {
        TestViewer test(recipe_of(256, Preset::earth), {31, 66});
        test.viewer.navigator().tilt(tilt_rad);
        test.viewer.navigator().zoom(40);
        test.settle();
        const double start = length(test.lens().eye());
        for (int frame = 0; frame < 4000 && to_lat_lon(test.camera().target()).lon < 115; ++frame) {
            const double before = length(test.lens().eye());
            test.viewer.navigator().steer({1, 0});
            test.tick();
            ASSERT_GE(length(test.lens().eye()), before - 1e-12);
        }
        EXPECT_GT(length(test.lens().eye()), start + 0.005) << "Tibet should have lifted the eye";
    }
}

TEST(Level, PutsNorthUpAtTheSamePlace) {
    TestViewer test;
    test.press(middle + glm::dvec2(150, 0));
    test.move(middle + glm::dvec2(0, 150));
    const glm::dvec3 target = test.camera().target();
    test.viewer.navigator().level();
    test.settle();
    EXPECT_LT(distance(test.camera().target(), target), 1e-9);
    EXPECT_NEAR(test.lens().axes()[0].y, 0, 1e-9);
    EXPECT_GT(test.lens().axes()[1].y, 0);
}

TEST(Flight, ReachesTheOppositePole) {
    TestViewer test(recipe_of(64), {90, 0});
    test.viewer.selection().go_to("south");
    test.settle();
    EXPECT_NEAR(test.camera().target().y, -1, 1e-12);
    EXPECT_LT(test.camera().distance_radii, 1.5);
}

} // namespace
} // namespace hexplanet
