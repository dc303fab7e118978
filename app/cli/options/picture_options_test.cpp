#include "cli/testing.hpp"
#include "image/testing/drawn_pictures.hpp"

namespace hexplanet {
namespace {

class PictureOptions : public Program {
protected:
    PictureOptions() {
        const auto band = [](LatLon at) { return grey(std::abs(at.lat) < 15 ? 200 : 0); };
        folder.write("band.png", drawn(band).bytes);
    }

    bool is_sea(const std::string& arguments) const {
        return result("cell " + arguments)["elevation"] <= 0;
    }
};

TEST_F(PictureOptions, BoundsAreSavedAndBelongToTheirImage) {
    const std::string band = " --heightmap band.png --height-range 0,900";
    EXPECT_FALSE(is_sea("@12,0" + band));
    ASSERT_EQ(run("export -o a.planet --bounds -180,-60,180,60" + band).status, 0);
    EXPECT_TRUE(is_sea("@12,0 --open a.planet -n 64"));
    EXPECT_FALSE(is_sea("@8,0 --open a.planet -n 64"));
    EXPECT_TRUE(is_sea("@12,0 --open a.planet --colours band.png --bounds 0,0,9,9"));
    EXPECT_FALSE(is_sea("@12,0 --open a.planet" + band));
}

TEST_F(PictureOptions, BadBoundsAreRefused) {
    expect_error(2, "info --bounds 0,0,9,9", "--heightmap");
    expect_error(2, "info --heightmap band.png --bounds 0,0,9", "four numbers");
    expect_error(2, "info --heightmap band.png --bounds 0,9,9,0", "west, south, east and north");
}

TEST_F(PictureOptions, ANoteSaysThatTheEarthGivesWayToAHeightmap) {
    ASSERT_EQ(run("export -o a.planet --heightmap band.png --height-range 0,900").status, 0);
    EXPECT_THAT(run("info --open a.planet --preset earth").err,
                HasSubstr("--preset earth has no effect"));
}

} // namespace
} // namespace hexplanet
