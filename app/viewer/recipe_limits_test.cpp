#include "viewer/test_viewer.hpp"

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

struct Limits : testing::Test, TestViewer {
    const Recipe& recipe() const { return viewer.settings().recipe; }
    template <class Setting, class Value>
    void slide(Setting Recipe::*setting, Value value) {
        Recipe wanted = recipe();
        wanted.*setting = value;
        viewer.messages().clear();
        viewer.slide_to(wanted);
    }
    std::string message() {
        const std::vector<Message>& shown = viewer.messages().shown();
        return shown.size() == 1 ? shown[0].text : "";
    }
};

TEST_F(Limits, SlidersStopAtThemAndSayWhy) {
    viewer.set_n(24);
    slide(&Recipe::continents, 3);
    slide(&Recipe::ocean, 0.);
    EXPECT_EQ(recipe().ocean, 0.325);
    EXPECT_THAT(message(), testing::HasSubstr("3 continents need an ocean"));
    slide(&Recipe::continents, 12);
    EXPECT_EQ(recipe().continents, 3);
    slide(&Recipe::ocean, 1.);
    EXPECT_EQ(recipe().ocean, 0.85);
    viewer.set_n(1);
    EXPECT_EQ(recipe().n, 7);
    viewer.set_n(9);
    slide(&Recipe::continents, 12);
    EXPECT_EQ(recipe().continents, 5);
    slide(&Recipe::pentagons, Pentagons::mountain);
    slide(&Recipe::mountains, 0.);
    EXPECT_EQ(recipe().mountains, 0.02);
}

TEST_F(Limits, ADragThatGetsNowhereLeavesNothingToUndo) {
    viewer.set_preset(Preset::desert);
    slide(&Recipe::pentagons, Pentagons::sea);
    const Settings before = viewer.settings();
    for (const std::vector<double>& drag : {std::vector{0.05, 0.}, {0.12, 0.3, 0.05, 0.}}) {
        for (const double ocean : drag) {
            slide(&Recipe::ocean, ocean);
            viewer.document().history().hold(true);
        }
        viewer.document().history().hold(false);
        EXPECT_THAT(message(), testing::HasSubstr("need an ocean of at least 0.1"));
        EXPECT_TRUE(viewer.settings() == before);
        viewer.undo();
        EXPECT_EQ(recipe().pentagons, Pentagons::any);
        viewer.redo();
    }
}

TEST_F(Limits, APresetNamesAllThatItResetsUntilItIsUndone) {
    slide(&Recipe::continents, 2);
    slide(&Recipe::pentagons, Pentagons::sea);
    viewer.set_preset(Preset::earth);
    const auto says = [](const char* words) {
        return testing::Field(&Message::text, testing::HasSubstr(words));
    };
    EXPECT_THAT(viewer.messages().shown(),
                testing::ElementsAre(says("Continents is back"), says("Pentagons is back")));
    viewer.undo();
    EXPECT_EQ(recipe().continents, 2);
    EXPECT_THAT(viewer.messages().shown(), testing::IsEmpty());
}

TEST_F(Limits, ATypedNIsRefused) {
    slide(&Recipe::pentagons, Pentagons::sea);
    viewer.type_n("2");
    EXPECT_EQ(recipe().n, 16);
    EXPECT_THAT(message(), testing::HasSubstr("raise N to 5"));
}

TEST_F(Limits, APresetKeepsThePentagonsWhereItCan) {
    slide(&Recipe::pentagons, Pentagons::sea);
    viewer.set_preset(Preset::islands);
    EXPECT_EQ(recipe().pentagons, Pentagons::sea);
    viewer.set_preset(Preset::earth);
    EXPECT_EQ(recipe().preset, Preset::earth);
    EXPECT_EQ(recipe().pentagons, Pentagons::any);
    EXPECT_THAT(message(), testing::HasSubstr("Pentagons is back at"));
    viewer.undo();
    EXPECT_EQ(recipe().pentagons, Pentagons::sea);
}

} // namespace
} // namespace hexplanet
