// The window on desktops that are set up as people's are.
#include "ui/widgets/theme.hpp"
#include "ui/window_tests/window_driver.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <stb_image.h>

namespace hexplanet {
namespace {

struct Desktop : testing::Test, WindowDriver {
    void TearDown() override { EXPECT_EQ(close(), 0); }

    void set_dpi(int dpi) const {
        run("xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: " +
            std::to_string(dpi) + "'");
    }
    /// The gap left of the planet panel, which is 12 pixels at a scale of 1.
    int margin_px(glm::ivec2 corner = {0, 0}) const {
        const std::vector<std::uint32_t> row = pixels(corner + glm::ivec2(0, 60), {100, 1});
        const Colour panel = palette::panel;
        return static_cast<int>(
            std::ranges::find(row,
                              static_cast<std::uint32_t>(panel.r << 16 | panel.g << 8 | panel.b)) -
            row.begin());
    }
    std::vector<std::uint32_t> panel_pixels() const {
        EXPECT_TRUE(comes_to_rest());
        return pixels({40, 40}, {220, 200});
    }
};

TEST_F(Desktop, FollowsTheDesktopsScaleAsItChanges) {
    set_dpi(192);
    move(size - 1);
    start("--preset blank -n 8 --distance 9");
    const std::vector<std::uint32_t> large = panel_pixels();
    EXPECT_NEAR(margin_px(), 24, 1);
    set_dpi(96);
    // The window halves, about its middle.
    EXPECT_TRUE(eventually([&] { return std::abs(margin_px(size / 4) - 12) <= 1; }));
    set_dpi(192);
    EXPECT_TRUE(eventually([&] { return panel_pixels() == large; }));
}

TEST_F(Desktop, EditsTextByTheLettersOnTheKeys) {
    start("--preset blank -n 8 --seed first");
    std::ofstream(home() / "second") << "second";
    // X key codes, with 37 for Ctrl.
    struct Layout {
        std::string name, all, cut, paste, undo, copy;
    };
    for (const Layout& layout : {Layout{"fr", "37+24", "37+53", "37+55", "37+25", "37+54"},
                                 Layout{"us dvorak", "37+38", "37+56", "37+60", "37+61", "37+31"},
                                 Layout{"ru", "37+38", "37+53", "37+55", "37+52", "37+54"}}) {
        run("setxkbmap " + layout.name);
        click(control("Planet/seed"));
        ASSERT_TRUE(comes_to_rest());
        keys(layout.all);
        EXPECT_EQ(copy(layout.cut), "first") << layout.name;
        run("xclip -selection clipboard second >/dev/null 2>&1");
        ASSERT_TRUE(eventually([&] { return run("xclip -o -selection clipboard") == "second"; }));
        keys(layout.paste + " " + layout.all);
        ASSERT_TRUE(comes_to_rest());
        EXPECT_EQ(copy(layout.copy), "second") << layout.name;
        keys(layout.undo + " " + layout.undo + " " + layout.all);
        EXPECT_EQ(copy(layout.copy), "first") << layout.name;
        keys("Return");
    }
}

TEST_F(Desktop, EscapeClosesAListAndNothingElse) {
    start("--preset blank -n 8");
    click(middle);
    const std::string selected = copy();
    const std::vector<std::uint32_t> closed = panel_pixels();
    for (const glm::ivec2 opener : {control("Planet/preset"), control("Planet/File")}) {
        click(opener);
        move(middle);
        EXPECT_NE(panel_pixels(), closed);
        keys("Escape");
        EXPECT_EQ(panel_pixels(), closed);
        EXPECT_EQ(copy(), selected);
    }
}

TEST_F(Desktop, SavesTheMapCentredInThePicturesFolder) {
    run("mkdir .config Bilder");
    std::ofstream(home() / ".config/user-dirs.dirs") << "XDG_PICTURES_DIR=\"$HOME/Bilder\"\n";
    start("--preset blank -n 8 --view map");
    keys("F12");
    const std::filesystem::path file = home() / "Bilder/hexplanet-001.png";
    ASSERT_TRUE(eventually([&] { return exists(file) && file_size(file) > 0; }));
    glm::ivec2 found;
    const std::shared_ptr<stbi_uc> grey(stbi_load(file.c_str(), &found.x, &found.y, nullptr, 1),
                                        stbi_image_free);
    ASSERT_EQ(found, size);
    const std::span row(grey.get() + std::ptrdiff_t{middle.y} * size.x, size.x);
    const auto is_land = [](stbi_uc value) { return value > 50; };
    const auto left = std::find_if(row.begin(), row.end(), is_land) - row.begin();
    const auto right = std::find_if(row.rbegin(), row.rend(), is_land) - row.rbegin();
    EXPECT_LT(left, middle.x);
    EXPECT_LE(std::abs(left - right), 1);
}

TEST_F(Desktop, TooManyPrismsGiveWayToFewerAndTheWorkStays) {
    run("'" HEXPLANET_PROGRAM "' paint @0,0 --radius 1 --block --preset blank -n 8 -o a.planet");
    start("a.planet --prism-px 0 --look-at 0,0 --distance 6");
    click(control("Planet/typed n"));
    type("1300");
    keys("Return");
    ASSERT_TRUE(eventually([&] { return title().ends_with("N = 1300 - a.planet*"); }));
    ASSERT_TRUE(comes_to_rest());
    EXPECT_GT(pixels(middle)[0] >> 16, pixels(middle)[0] >> 8 & 0xFF); // Obstacles are red.
    click(middle);
    EXPECT_TRUE(nlohmann::json::parse(copy()).at("cost").is_null());
}

} // namespace
} // namespace hexplanet
