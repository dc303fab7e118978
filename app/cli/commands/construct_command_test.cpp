#include "cli/testing.hpp"

#include <set>

namespace hexplanet {
namespace {

TEST_F(Program, ConstructsPolyhedra) {
    const json grid = result("construct subdivide subdivide subdivide project dual");
    EXPECT_EQ(grid["faces"], 642);
    EXPECT_EQ(grid["pentagons"], 12);
    EXPECT_EQ(grid["hexagons"], 630);
    EXPECT_NEAR(grid["area_ratio"].get<double>(), 1.526, 5e-4);

    EXPECT_EQ(result("construct truncate -o ball.obj")["faces"], 32);
    EXPECT_EQ(std::ranges::count(folder.read("ball.obj"), 'v'), 60);
    EXPECT_EQ(std::ranges::count(folder.read("ball.obj"), 'f'), 32);

    expect_error(2, "construct dual subdivide", "only triangles");
    expect_error(2, "construct twist", "truncate");
    expect_error(2, "construct dual -o ball.glb", ".obj");
}

TEST_F(Program, RendersEachViewAndItsPlaces) {
    folder.write("places.csv", "lat,lon,name\n10,20,Here\n");
    std::set<std::string> pictures;
    for (const std::string view : {"globe", "triangles", "sheets", "map", "constructions",
                                   "triangles --wireframe on", "globe --points places.csv"}) {
        ASSERT_EQ(run("render -n 4 --size 200x100 --look-at 10,20 -o a.png --view " + view).status,
                  0);
        EXPECT_TRUE(pictures.insert(folder.read("a.png")).second) << view;
    }
    expect_error(2, "render --view sheets --unfold 3 -o a.png", "0 to 2");
}

} // namespace
} // namespace hexplanet
