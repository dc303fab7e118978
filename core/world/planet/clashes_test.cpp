#include "world/planet/clashes.hpp"

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

using testing::HasSubstr;

std::string refusal(const Recipe& recipe) {
    try {
        validate(recipe);
        return "";
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

std::string refusal(int n, double ocean, std::optional<int> continents,
                    Pentagons pentagons = Pentagons::any) {
    Recipe recipe;
    recipe.n = n;
    recipe.ocean = ocean;
    recipe.continents = continents;
    recipe.pentagons = pentagons;
    return refusal(recipe);
}

TEST(Clashes, ContinentsNeedLandSeaAndCells) {
    EXPECT_EQ(refusal(1, 0, 1), "");
    EXPECT_EQ(refusal(16, 0.85, 12), "");
    EXPECT_EQ(refusal(16, 0.325, 3), "");
    EXPECT_THAT(refusal(15, 0.325, 3), HasSubstr("N of at least 16"));
    EXPECT_THAT(refusal(32, 0.86, 1), HasSubstr("at most 0.85; lower"));
    EXPECT_THAT(refusal(32, 0.32, 3), HasSubstr("at least 0.325"));
    EXPECT_THAT(refusal(6, 0.6, 3), HasSubstr("N of at least 7"));
    EXPECT_THAT(refusal(32, 0.6, 0), HasSubstr("1 to 12"));
    EXPECT_THAT(refusal(32, 0.6, 13), HasSubstr("1 to 12"));
}

TEST(Clashes, PentagonsNeedRoom) {
    EXPECT_EQ(refusal(12, 0.1, {}, Pentagons::sea), "");
    EXPECT_THAT(refusal(11, 0.1, {}, Pentagons::sea), HasSubstr("raise N to 12"));
    EXPECT_THAT(refusal(99, 0.09, {}, Pentagons::sea), HasSubstr("at least 0.1"));
    EXPECT_EQ(refusal(4, 0.95, {}, Pentagons::mountain), "");
    EXPECT_THAT(refusal(3, 0.5, {}, Pentagons::mountain), HasSubstr("N of at least 4"));
    EXPECT_THAT(refusal(32, 0.96, {}, Pentagons::mountain), HasSubstr("at most 0.95"));
}

TEST(Clashes, ThePresetCounts) {
    Recipe recipe;
    recipe.pentagons = Pentagons::mountain;
    EXPECT_THAT(refusal(with_preset(recipe, Preset::blank)), HasSubstr("blank"));
    EXPECT_THAT(refusal(with_preset(recipe, Preset::earth)), HasSubstr("Earth"));
    recipe.mountains = 0;
    EXPECT_THAT(refusal(recipe), HasSubstr("mountains above 0"));
    recipe.pentagons = Pentagons::sea;
    EXPECT_THAT(refusal(with_preset(recipe, Preset::regions)), HasSubstr("raise the ocean"));
    recipe = with_preset(Recipe(), Preset::desert);
    recipe.continents = 2;
    EXPECT_THAT(refusal(recipe), HasSubstr("at least 0.3 "));
    recipe.preset = Preset::earth;
    EXPECT_THAT(refusal(recipe), HasSubstr("Earth"));
}

} // namespace
} // namespace hexplanet
