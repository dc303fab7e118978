#include "ui/window_tests/window_driver.hpp"
#include "viewer/wording.hpp"

#include <hexplanet/grid.hpp>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace hexplanet {
namespace {

constexpr glm::ivec2 sky{950, 330};
constexpr LatLon paris{48.86, 2.35};

struct Window : testing::Test, WindowDriver {
    void start_over_paris(const std::string& arguments) {
        start("--look-at 48.86,2.35 --distance 3 " + arguments);
    }
    void TearDown() override { EXPECT_EQ(close(), 0); }

    Cell selected(const std::string& shortcut = "ctrl+c") const {
        const std::uint32_t id = nlohmann::json::parse(copy(shortcut)).at("id");
        return Cell{id};
    }
    Cell cell_under(glm::ivec2 at) const {
        click(at);
        return selected();
    }
    bool shows_n(int n) const {
        return eventually([&] { return title().ends_with("N = " + std::to_string(n)); });
    }
};

TEST_F(Window, HoversClicksCopiesAndDrags) {
    const Grid grid(8);
    start_over_paris("--preset blank -n 8");
    EXPECT_EQ(title(), "hexplanet - blank, N = 8");
    move(sky);
    ASSERT_TRUE(comes_to_rest());
    const auto green = [&] { return static_cast<int>(pixels(middle - 1)[0] >> 8 & 0xFF); };
    const int plain = green();
    move(middle);
    EXPECT_TRUE(eventually([&] { return green() > plain + 15; }));
    move(sky);
    EXPECT_TRUE(eventually([&] { return std::abs(green() - plain) < 5; }));

    EXPECT_EQ(cell_under(middle), grid.cell_at(paris));
    const glm::ivec2 aside = middle + glm::ivec2(120, 60);
    drag(middle, aside);
    EXPECT_NE(cell_under(middle), grid.cell_at(paris));
    EXPECT_EQ(cell_under(aside), grid.cell_at(paris));
    const Cell next = grid.neighbours(grid.cell_at(paris))[0];
    click(control("Cell/" + coords_text(grid, next)));
    EXPECT_EQ(selected(), next);
}

TEST_F(Window, ZoomsTowardsThePointer) {
    const Grid grid(32);
    start_over_paris("--preset blank -n 32");
    const glm::ivec2 at = middle + glm::ivec2(80, 40);
    const glm::ivec2 beside = at - glm::ivec2(150, 0);
    const Cell aimed_at = cell_under(at);
    EXPECT_GT(grid.distance(aimed_at, cell_under(beside)), 10);
    scroll_up(at, 10);
    ASSERT_TRUE(comes_to_rest()); // A click would stop the zoom.
    EXPECT_LE(grid.distance(aimed_at, cell_under(beside)), 3);
    EXPECT_EQ(cell_under(at), aimed_at);
}

TEST_F(Window, ChangesNAndLeavesTheCameraAlone) {
    start_over_paris("-n 64");
    click(middle);
    const LatLon place = Grid(64).lat_lon(selected());
    keys("bracketleft");
    ASSERT_TRUE(shows_n(63));
    click(control("Planet/typed n"));
    type("9");
    keys("Return");
    ASSERT_TRUE(shows_n(9));
    EXPECT_EQ(selected(), Grid(9).cell_at(place));

    drag(control("Planet/n"), middle);
    ASSERT_TRUE(eventually([&] { return !title().ends_with("N = 9"); }));
    click(control("Planet/typed n"));
    type("64");
    keys("Return");
    ASSERT_TRUE(shows_n(64));
    const glm::ivec2 aside = middle + glm::ivec2(150, 0);
    EXPECT_EQ(cell_under(middle), Grid(64).cell_at(paris));
    const Cell before = cell_under(aside);

    click(control("Planet/seed"));
    type("+++]]]");
    keys("Left Left Up Home Escape");
    ASSERT_TRUE(comes_to_rest());
    EXPECT_EQ(selected(), before);
    EXPECT_EQ(cell_under(aside), before);
    EXPECT_TRUE(shows_n(64));
}

TEST_F(Window, ShowsEverySettingOfATabAndKeepsToTheirLimits) {
    start_over_paris("-n 16 --regions 2 --continents 3");
    control("Planet/regions");
    click(control("Planet/Grid"));
    click(control("Planet/mountain"));
    const auto drag_to_least = [&](const char* name) { drag(control(name), {0, control(name).y}); };
    drag_to_least("Planet/n");
    EXPECT_TRUE(shows_n(7)) << "three continents need that much";
    keys("ctrl+z");
    ASSERT_TRUE(shows_n(16));
    click(control("Planet/Land"));
    drag_to_least("Planet/continents");
    drag_to_least("Planet/n");
    EXPECT_TRUE(shows_n(4)) << "peaks on the pentagons need that much";
    click(control("Planet/Picture"));
    control("Planet/full");
}

TEST_F(Window, GoesToATypedCellAndSavesAScreenshot) {
    start_over_paris("-n 16");
    keys("ctrl+g");
    ASSERT_TRUE(comes_to_rest());
    type("south");
    keys("Return");
    EXPECT_EQ(selected(), Grid(16).south_pole());
    ASSERT_TRUE(comes_to_rest());
    EXPECT_EQ(cell_under(middle), Grid(16).south_pole());
    keys("F12");
    const std::filesystem::path file = home() / "hexplanet-001.png";
    EXPECT_TRUE(eventually([&] { return exists(file) && file_size(file) > 1000; }));
}

TEST_F(Window, TakesRussianAndGermanKeys) {
    start_over_paris("-n 8");
    click(middle);
    // Keys are given by their X key codes: 37 is Ctrl, 54 the US C, 35 the US ], 108 AltGr.
    run("setxkbmap ru");
    EXPECT_EQ(selected("37+54"), Grid(8).cell_at(paris));
    keys("35");
    EXPECT_TRUE(shows_n(9));
    run("setxkbmap de");
    keys("108+17");
    EXPECT_TRUE(shows_n(8));
}

TEST_F(Window, SurvivesShrinkingAndHiding) {
    start_over_paris("-n 8");
    xdotool("windowsize --sync " + window() + " 1 1");
    xdotool("windowunmap --sync " + window());
    xdotool("windowmap --sync " + window());
    xdotool("windowsize --sync " + window() + " 960 540");
    xdotool("windowfocus --sync " + window());
    ASSERT_TRUE(comes_to_rest());
    EXPECT_EQ(cell_under(middle), Grid(8).cell_at(paris));
}

} // namespace
} // namespace hexplanet
