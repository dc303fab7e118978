#include "cli/testing.hpp"

namespace hexplanet {
namespace {

class LandOptions : public Program {};

TEST_F(LandOptions, AreSavedAndCanBeTakenBack) {
    const json plain = result("info -n 8");
    EXPECT_EQ(plain["erosion"], 1);
    EXPECT_TRUE(plain.at("continents").is_null());
    EXPECT_EQ(plain["pentagons"], "any");

    const std::string given = "-n 8 --erosion 0.5 --continents 3 --pentagons mountain";
    ASSERT_EQ(run("export -o a.planet " + given).status, 0);
    const json saved = result("info --open a.planet");
    EXPECT_EQ(saved, result("info " + given));
    EXPECT_EQ(saved["erosion"], 0.5);
    EXPECT_EQ(saved["continents"], 3);
    EXPECT_EQ(saved["pentagons"], "mountain");
    EXPECT_EQ(result("info --open a.planet --erosion 1 --continents any --pentagons any"), plain);
    EXPECT_EQ(result("info --open a.planet --preset ice")["pentagons"], "mountain");
}

TEST_F(LandOptions, AreJudgedWithTheWholeRecipe) {
    write_heightmap();
    expect_error(2, "info --continents 2 --heightmap map.png", "heightmap");
    expect_error(2, "info --pentagons sea --preset earth --mountains 2", "Earth");
    expect_error(2, "info --pentagons hills", "mountain");
    expect_error(2, "info --erosion 3", "0 to 2");
    ASSERT_EQ(run("export -n 8 --pentagons sea -o a.planet").status, 0);
    expect_error(2, "info --open a.planet --ocean 0", "set pentagons to any");
    expect_error(2, "info --open a.planet --continents 5", "N of at least 12");
}

TEST_F(LandOptions, GetANoteWhereTheyHaveNoEffect) {
    write_heightmap();
    const auto notes = [&](const std::string& options) { return run("info -n 8 " + options).err; };
    EXPECT_THAT(notes("--preset earth --mountains 2"), HasSubstr("--mountains has no effect"));
    EXPECT_THAT(notes("--heightmap map.png --erosion 2"), HasSubstr("--erosion has no effect"));
    EXPECT_THAT(notes("--continents 2 --fragments 1"), HasSubstr("--fragments has no effect"));
    EXPECT_EQ(notes("--fragments 1 --mountains 2 --erosion 2"), "");
}

} // namespace
} // namespace hexplanet
