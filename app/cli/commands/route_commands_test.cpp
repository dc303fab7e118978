#include "cli/testing.hpp"

namespace hexplanet {
namespace {

class RouteCommands : public Program {};

TEST_F(RouteCommands, WalkOnABlankPlanet) {
    const json route = result("route --preset blank -n 4 south north");
    EXPECT_EQ(route["cost"], 12);
    EXPECT_EQ(route["cells"].size(), 13);
    EXPECT_EQ(route["cells"].front(), 160);
    EXPECT_EQ(route["cells"].back(), 161);
    EXPECT_EQ(run("route -n 4 7 7").out, "{\"cost\":0,\"cells\":[7]}\n");
    EXPECT_EQ(result("reach -n 4 north 0"), json::array({161}));
    EXPECT_EQ(result("reach --preset blank -n 4 north 2.5").size(), 1 + 5 + 10);
    EXPECT_EQ(result("reach --preset blank -n 4 north 1e300").size(), 162);
}

TEST_F(RouteCommands, WalkStraightOnEvenGround) {
    EXPECT_EQ(result("route -n 32 --preset blank @0,0 @30,0")["cells"],
              result("line -n 32 @0,0 @30,0"));
}

TEST_F(RouteCommands, ClimbsAreLimitedAndDescentsAreFree) {
    write_heightmap();
    folder.write("tiles.json", R"({"themes": [{"name": "all", "tiles": [
        {"name": "road", "colour": "#888", "cost": 0.25}]}]})");
    const std::string planet =
        " -n 4 --heightmap map.png --height-range 100,3000 --regions 1 --tiles tiles.json";
    const json up = result("route @0,-90 @0,90" + planet);
    EXPECT_EQ(up["cost"], 0.25 * static_cast<double>(up["cells"].size() - 1));
    EXPECT_EQ(result("route @0,-90 @0,90 --max-climb 1e12" + planet), up);
    EXPECT_EQ(run("route @0,-90 @0,90 --max-climb 0.5" + planet).status, 1);
    EXPECT_EQ(run("route @0,90 @0,-90 --max-climb 0" + planet).status, 0);
    EXPECT_LT(result("reach @0,-90 99 --max-climb 0" + planet).size(),
              result("reach @0,-90 99" + planet).size());
}

TEST_F(RouteCommands, SayWhyThereIsNoRoute) {
    expect_error(1, "route --preset earth -n 16 @48,10 @0,-150", "under water");
    expect_error(1, "route --preset earth -n 16 @48,10 @-25,135", "no route");
}

TEST_F(RouteCommands, RefuseWrongUsage) {
    expect_error(2, "route north", "B is required");
    expect_error(2, "route -n 4 0 162", "outside");
    expect_error(2, "route 0 1 --max-climb -5", "negative");
    expect_error(2, "reach 0 -1", "negative");
    expect_error(2, "reach 0 nan", "not a number");
}

} // namespace
} // namespace hexplanet
