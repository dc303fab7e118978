#include "world/planet/idle_settings.hpp"

#include <hexplanet/planet.hpp>

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

TEST(IdleSettings, ANoteNamesEachAndItChangesNoCell) {
    std::vector<Recipe> recipes(5);
    recipes[1].preset = Preset::earth;
    recipes[2].preset = recipes[3].preset = Preset::blank;
    recipes[3].ocean = 0.5;
    recipes[4].continents = 3;
    std::vector<int> counts;
    for (Recipe plain : recipes) {
        plain.n = 12;
        EXPECT_THAT(assumptions(plain), ElementsAre());
        counts.push_back(0);
        for (const Knob& knob : knobs()) {
            Recipe turned = plain;
            turned.*knob.setting = knob.most;
            if (!assumptions(turned).empty()) {
                ++counts.back();
                EXPECT_THAT(assumptions(turned),
                            ElementsAre(StartsWith("--" + std::string(knob.name) + " has no")));
                EXPECT_EQ(planet_hash(generate(turned)), planet_hash(generate(plain))) << knob.name;
            }
        }
    }
    EXPECT_THAT(counts, ElementsAre(0, 3, 3, 1, 1));
}

} // namespace
} // namespace hexplanet
