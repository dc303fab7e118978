#include "io/maps/png.hpp"
#include "viewer/files/screenshot.hpp"
#include "viewer/test_viewer.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace hexplanet {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

constexpr glm::dvec2 middle = TestViewer::middle;

auto says(const std::string& words) {
    return Field(&Message::text, HasSubstr(words));
}

struct Files : testing::Test {
    Files() { create_directory(folder); }
    ~Files() override { remove_all(folder); }

    std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                   ("hexplanet-" + std::to_string(std::random_device()()));
};

TEST(Pointer, AWobbleIsAClickButARoundTripIsNot) {
    TestViewer test;
    test.press(middle);
    test.move(middle + glm::dvec2(100, 0));
    test.move(middle);
    test.release(middle);
    EXPECT_EQ(test.viewer.selection().selected(), std::nullopt);

    test.press(middle);
    const Camera before = test.camera();
    test.move(middle + glm::dvec2(2, 0));
    test.release(middle + glm::dvec2(2, 0));
    EXPECT_EQ(test.viewer.selection().selected(),
              test.viewer.planet().grid.cell_at(LatLon{20, 30}));
    EXPECT_EQ(test.camera(), before);
}

TEST(Pointer, FindsTheSameCellAtEveryDensity) {
    TestViewer test;
    for (int x = 200; x < 600; x += 7) {
        std::vector<std::optional<Cell>> cells;
        for (const int halves : {2, 3, 4}) {
            test.viewer.resize({400 * halves, 300 * halves});
            test.move({x, 250});
            test.tick();
            cells.push_back(test.viewer.selection().hovered());
        }
        ASSERT_NE(cells[0], std::nullopt);
        ASSERT_THAT(cells, testing::Each(cells[0]));
    }
}

TEST(Viewer, MarksTheHoveredCellAndItsNeighbours) {
    TestViewer test(recipe_of(4), {90, 0});
    test.move(middle);
    test.tick();
    EXPECT_EQ(test.viewer.selection().hovered(), Cell{161});
    EXPECT_EQ(test.viewer.tools().overlay().marks.size(), 6);
    test.move({1, 1});
    test.tick();
    EXPECT_TRUE(test.viewer.tools().overlay().marks.empty());
}

TEST(Viewer, SurvivesAnEmptyWindow) {
    TestViewer test;
    test.viewer.resize({0, 0});
    EXPECT_EQ(test.viewer.scene().size, TestViewer::size);
}

TEST(Viewer, KeepsTheSelectionAndTheCameraThroughACoarseGrid) {
    TestViewer test(recipe_of(100));
    test.viewer.selection().go_to("@48.86,2.35");
    test.settle();
    const std::optional<Cell> paris = test.viewer.selection().selected();
    const Camera camera = test.camera();
    test.viewer.set_n(2);
    test.settle();
    EXPECT_EQ(test.viewer.selection().selected(), Grid(2).cell_at(LatLon{48.86, 2.35}));
    test.viewer.set_n(100);
    test.settle();
    EXPECT_EQ(test.viewer.selection().selected(), paris);
    EXPECT_EQ(test.camera(), camera);
}

TEST(Viewer, RefusesBadInputWithAMessageThatPasses) {
    TestViewer test;
    const Scene before = test.viewer.scene();
    test.viewer.type_n("2049");
    test.viewer.type_n("1.5");
    test.viewer.selection().go_to("99,0,0");
    test.settle();
    EXPECT_THAT(test.viewer.messages().shown(), ElementsAre(says("2048"), says("1.5"), says("99")));
    EXPECT_EQ(test.viewer.scene(), before);
    EXPECT_EQ(test.viewer.settings().recipe.n, 16);
    test.viewer.advance(60);
    EXPECT_EQ(test.viewer.next_advance_s(), std::nullopt);
}

TEST(Viewer, EndsOnTheLastOfManyChangesAndFreesTheOldPlanet) {
    TestViewer test;
    const std::weak_ptr<const Surface> old = test.viewer.scene().surface;
    for (const int n : {2048, 30, 1500, 2000, 7}) {
        test.viewer.set_n(n);
    }
    test.settle();
    EXPECT_EQ(test.viewer.title(), "hexplanet - terra, N = 7");
    EXPECT_TRUE(old.expired());
}

TEST(PlanetBuilder, KeepsTheLandOfALargePlanetThroughAChangeOfWeather) {
    Recipe recipe = recipe_of(preview_n + 1);
    Planet planet = generate(recipe);
    // No generator would give this peak, so it can only have been kept.
    planet.elevation_m[Cell{7}] = 12345;
    Progress progress;
    PlanetBuilder builder(make_model(std::make_shared<World>(planet), {}, progress), [] {});
    for (const double warmth_c : {5, 9}) {
        recipe.warmth_c = warmth_c;
        builder.request({recipe, {}});
        std::optional<PlanetBuilder::Outcome> outcome;
        for (; !outcome || outcome->model.world->recipe() != recipe; outcome = builder.take()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        EXPECT_EQ(outcome->model.world->planet().elevation_m[Cell{7}], 12345);
    }
}

TEST(PlanetBuilder, ShowsAPreviewThoughChangesKeepComing) {
    PlanetBuilder builder(TestViewer::model_of(recipe_of(1)), [] {});
    std::optional<PlanetBuilder::Outcome> outcome;
    for (int n = 0; !outcome; outcome = builder.take()) {
        builder.request({recipe_of(Recipe::max_n - ++n % 2), {}});
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    EXPECT_EQ(outcome->model.surface->grid().n(), preview_n);
}

TEST(Viewer, DrawsLessAfterEachFailureUntilItCannot) {
    TestViewer test;
    Scene scene = test.viewer.scene();
    scene.prism_px = 0;
    scene.quality = Quality::full;
    Viewer viewer(TestViewer::model_of(recipe_of(16)), scene, recipe_of(16), [] {});
    viewer.draw_less(std::bad_alloc());
    EXPECT_EQ(viewer.scene().prism_threshold_px(), 10);
    EXPECT_EQ(viewer.scene().quality, Quality::full);
    viewer.draw_less(std::runtime_error("it broke; mend it"));
    EXPECT_EQ(viewer.scene().quality, Quality::fast);
    viewer.draw_less(std::runtime_error("it broke; mend it"));
    EXPECT_THAT(viewer.messages().shown(),
                ElementsAre(says("out of memory; only large cells"), says("it broke; the quality"),
                            says("it broke; mend it")));
}

TEST_F(Files, AScreenshotOverwritesNothing) {
    TestViewer test;
    test.viewer.resize({1, 1});
    std::ofstream(folder / "hexplanet-001.png") << "mine";
    test.viewer.save_screenshot({1, 2, 3}, folder);
    test.viewer.save_screenshot({1, 2, 3}, folder / "missing");
    test.settle();
    EXPECT_THAT(test.viewer.messages().shown(), ElementsAre(says("002.png"), says("cannot save")));
    EXPECT_EQ(file_size(folder / "hexplanet-001.png"), 4);
    EXPECT_GT(file_size(folder / "hexplanet-002.png"), 4);
}

} // namespace
} // namespace hexplanet
