#include "cli/testing.hpp"

namespace hexplanet {
namespace {

TEST_F(Program, LocatesEveryRowOrNone) {
    folder.write("pole.csv", "name;lat;lon\r\nP\xf4le;90;0\r\n");
    EXPECT_EQ(run("locate pole.csv -n 16384 --encoding windows-1252").out,
              "name,lat,lon,id,r,s,t\nPôle,90,0,2684354561,0,32768,0\n");
    expect_error(1, "locate pole.csv", "--encoding");
    expect_error(2, "locate pole.csv --encoding klingon", "iconv -l");

    folder.write("swapped.csv", "lat,lon\n2.3,48.9\n139.7,35.7\n");
    expect_error(1, "locate swapped.csv", "line 3");
    EXPECT_EQ(folder.read("out"), "");
}

TEST_F(Program, PointsAreSavedAndChangeNoCell) {
    folder.write("places.csv", "lat,lon\n1,2\n3,4\n");
    ASSERT_EQ(run("paint @10,20 -n 8 --radius 2 --raise 3000 -o hill.planet").status, 0);
    ASSERT_EQ(run("export --open hill.planet --points places.csv -o marked.planet").status, 0);

    json expected = result("info --open hill.planet");
    EXPECT_EQ(expected["points"], 0);
    expected["points"] = 2;
    EXPECT_EQ(result("info --open marked.planet"), expected);
    EXPECT_EQ(result("info --open marked.planet --preset blank")["points"], 2);

    folder.write("table.planet", "lat,lon\n1,2\n");
    expect_error(2, "export --points table.planet -o table.planet", "would be lost");
}

} // namespace
} // namespace hexplanet
