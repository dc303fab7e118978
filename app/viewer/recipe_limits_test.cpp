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
