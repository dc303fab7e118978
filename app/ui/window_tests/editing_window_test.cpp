#include "ui/window_tests/window_driver.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace hexplanet {
namespace {

using nlohmann::json;

constexpr glm::ivec2 wall_top{480, 225};
constexpr glm::ivec2 wall_foot{480, 375};
constexpr glm::ivec2 west{370, 300};
constexpr glm::ivec2 east{590, 300};

struct EditingInTheWindow : testing::Test, WindowDriver {
    json ask(const std::string& arguments) const {
        return json::parse(run("'" HEXPLANET_PROGRAM "' " + arguments));
    }
    bool shows(const std::string& ending) const {
        return eventually([&] { return title().ends_with(ending); });
    }
    json save_as(const std::string& name) const {
        keys("ctrl+shift+s");
        type(name);
        keys("Return");
        EXPECT_TRUE(shows(name + ".planet"));
        return ask("info --open " + name + ".planet").at("hash");
    }
    json record_under(glm::ivec2 at) const {
        keys("1");
        click(at);
        json record = json::parse(copy());
        keys("Escape");
        return record;
    }
    /// The unit is the only bright red on level grass.
    bool unit_is_near(glm::ivec2 at) const {
        return std::ranges::count(pixels(at - 35, {70, 70}), 0xd63a31U) > 20;
    }
};

TEST_F(EditingInTheWindow, PaintsAWallRoutesRoundItUndoesSavesAndRestarts) {
    const std::string planet = "--preset blank -n 24";
    const std::string view = " --look-at 10,10 --distance 2.2";
    start(planet + view);
    keys("4");
    click(control("Tools/Obstacle"));
    // Until the row for the tile has gone, the toolbar may cover the top of the wall.
    ASSERT_TRUE(eventually([&] {
        const auto shown = controls();
        return shown.contains("Tools/Obstacle") && !shown.contains("Tools/tile");
    }));
    drag(wall_top, wall_foot);
    EXPECT_TRUE(record_under({480, 300}).at("cost").is_null());
    const std::string ends =
        record_under(west).at("id").dump() + " " + record_under(east).at("id").dump();

    keys("3");
    click(west);
    ASSERT_TRUE(eventually([&] { return unit_is_near(west); }));
    click(east);
    ASSERT_TRUE(eventually([&] { return unit_is_near(east) && !unit_is_near(west); }));

    const json walled = save_as("walled");
    EXPECT_GT(ask("route --open walled.planet " + ends).at("cost"), ask("distance -n 24 " + ends));
    keys("ctrl+z");
    EXPECT_EQ(save_as("undone"), ask("info " + planet).at("hash"));
    keys("ctrl+y");
    EXPECT_EQ(save_as("redone"), walled);
    EXPECT_NE(walled, ask("info " + planet).at("hash"));
    ASSERT_EQ(close(), 0);

    start("redone.planet" + view);
    EXPECT_TRUE(record_under({480, 300}).at("cost").is_null());
    EXPECT_EQ(save_as("restarted"), walled);
    EXPECT_EQ(close(), 0);
}

TEST_F(EditingInTheWindow, DrawsASeaPicksItDeletesItAndUndoes) {
    const std::string planet = "--preset blank -n 24";
    start(planet + " --look-at 10,10 --distance 2.2");
    keys("5");
    click(control("Tools/Sea"));
    move(west);
    keys("period");
    drag(west, east);
    const json drawn = save_as("drawn");
    EXPECT_EQ(ask("shapes --open drawn.planet").at("width_km"), 1500);
    EXPECT_EQ(record_under({480, 300}).at("water"), true);

    keys("5");
    click(control("Tools/Pick"));
    click({480, 300});
    keys("Delete");
    EXPECT_EQ(save_as("deleted"), ask("info " + planet).at("hash"));
    click(control("Tools/Undo"));
    EXPECT_EQ(save_as("undone"), drawn);
    EXPECT_EQ(close(), 0);
}

TEST_F(EditingInTheWindow, UndoesOnRussianAndGermanKeyboards) {
    start("--preset blank -n 8");
    // X key codes: 37 is Ctrl; Z is 52 on the Russian keyboard and 29 on the German.
    for (const auto& [layout, undo] : {std::pair("ru", "37+52"), std::pair("de", "37+29")}) {
        run("setxkbmap us");
        keys("35");
        ASSERT_TRUE(shows("N = 9"));
        run(std::string("setxkbmap ") + layout);
        keys(undo);
        EXPECT_TRUE(shows("N = 8"));
    }
    EXPECT_EQ(close(), 0);
}

} // namespace
} // namespace hexplanet
