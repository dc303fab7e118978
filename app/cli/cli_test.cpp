#include "cli/testing.hpp"

#include <stb_image.h>

namespace hexplanet {
namespace {

TEST_F(Program, TakesOptionsBeforeAndAfterTheCommand) {
    const json info = result("-n 8 --seed Москва info --ocean 0.5 --layout classic");
    EXPECT_EQ(info["cells"], 642);
    EXPECT_EQ(info["layout"], "classic");
    EXPECT_EQ(info["seed"], "Москва");
    EXPECT_NEAR(info["ocean"].get<double>(), 0.5, 0.01);
    EXPECT_EQ(result("--layout classic --ocean=0.5 -n 3 info -n 8 --seed Москва --threads 1"),
              info);
    EXPECT_EQ(result("info -n 1 --seed 'a\xff\"'")["seed"], "a\uFFFD\"");
}

TEST_F(Program, PrintsCellRecords) {
    const json cell = result("cell -n 4 0,1,1");
    EXPECT_EQ(cell["neighbours"], json({37, 41, 40, 23, 19, 32}));
    EXPECT_TRUE(cell.contains("elevation"));
    const json pole = result("cell --grid-only -n 16384 @-90,0");
    EXPECT_EQ(pole["id"], 2684354560U);
    EXPECT_FALSE(pole.contains("elevation"));
}

TEST_F(Program, StreamsLinesAsPeopleSaveThem) {
    EXPECT_EQ(result("distance -n 16384 north south"), 3 * 16384);
    EXPECT_EQ(run("distance -n 4 -", "\xef\xbb\xbfnorth south\r\n\r\n 0,1,1\t 1,1,1 \n5 5").out,
              "12\n1\n0\n");
    EXPECT_EQ(run("cell -n 4 -", "north\r\n\n7\n").out, run("cell -n 4 north 7").out);
    expect_error(2, "distance -n 4 -", "line 3", "0 1\n\n0 162\n");
    expect_error(2, "distance -", "two cells", "north\n");
    expect_error(2, "cell -", "UTF-16", std::string("\xff\xfe\x37\0\n\0", 6));
    expect_error(2, "cell -", "longer", std::string(2000, '1'));
}

TEST_F(Program, ReadsHeightmaps) {
    write_heightmap();
    const std::string cell = "cell @0,-90 --heightmap map.png --height-range -900,700 --left-edge ";
    EXPECT_NEAR(result(cell + "-180")["elevation"].get<int>(), -900, 20);
    EXPECT_NEAR(result(cell + "0")["elevation"].get<int>(), 700, 20);
    EXPECT_THAT(run("info --heightmap map.png").err, HasSubstr("no height range"));
}

TEST_F(Program, RefusesWrongUsageInOneLine) {
    expect_error(2, "info -n 0", "1 to 2048");
    expect_error(2, "-n 2049", "1 to 2048");
    expect_error(2, "info -n 1.5", "whole number");
    expect_error(2, "distance -n 16385 0 1", "16384");
    expect_error(2, "cell -n 4096 0", "--grid-only");
    expect_error(2, "cell -n 4 162", "162");
    expect_error(2, "info --ocean nan", "not a number");
    expect_error(2, "distance 0 1 --ocean 70", "0 to 1");
    expect_error(2, "info --preset mars", "terra, islands");
    expect_error(2, "info --size 100", "1920x1080");
    expect_error(2, "info --height-range 0,9", "--heightmap");
    expect_error(2, "info --threads 0", "at least 1");
    expect_error(2, "distance north", "two cells");
    expect_error(2, "render", "required");
    expect_error(2, "render -o x.jpg", ".png");
    expect_error(2, "inf", "--help");
}

TEST_F(Program, ReportsWhatCouldNotBeDone) {
    folder.write("text.png", "text");
    expect_error(1, "info --heightmap missing.png", "missing.png");
    expect_error(1, "info --heightmap text.png", "not a PNG or JPEG");
    expect_error(1, "info -n 1 >/dev/full", "standard output");
    expect_error(1, "-n 1", "display");
}

TEST_F(Program, GivesAnExampleInEveryHelp) {
    for (const std::string command :
         {"", "render", "info", "cell", "distance", "line", "ring", "disk"}) {
        const Outcome help = run(command + " --help");
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr("Example: hexplanet " + command));
    }
    EXPECT_THAT(run("--version").out, testing::MatchesRegex("hexplanet [0-9.]+\n"));
}

TEST_F(Program, RendersWithEastToTheRight) {
    write_heightmap();
    const json times = result("render -n 8 --heightmap map.png --height-range -800,800 "
                              "--size 96x64 --look-at -10,0 --frames 2 -o out.png");
    EXPECT_GT(times["triangles"], 0);
    int width = 0;
    int height = 0;
    const std::shared_ptr<stbi_uc> rgb(
        stbi_load((folder.path() / "out.png").c_str(), &width, &height, nullptr, 3),
        stbi_image_free);
    ASSERT_EQ(std::pair(width, height), std::pair(96, 64));
    const auto is_blue = [&](int x) {
        const stbi_uc* pixel = rgb.get() + 3 * (32 * 96 + x);
        return pixel[2] > pixel[1];
    };
    EXPECT_TRUE(is_blue(38));
    EXPECT_FALSE(is_blue(58));
}

TEST_F(Program, RendersAtFullQualityOnAGpuOrWhenAsked) {
    const auto triangles = [&](const std::string& more) {
        return result("render -n 32 --size 480x270 --distance 1.6 --frames 1 -o out.png " +
                      more)["triangles"];
    };
    const json full = triangles("--quality full");
    EXPECT_GT(full, triangles("--quality fast"));
    // Mesa then gives this name in place of its own.
    setenv("force_gl_renderer", "GPU", 1);
    const Outcome on_a_gpu =
        run("render -n 32 --size 480x270 --distance 1.6 --frames 1 -o out.png");
    unsetenv("force_gl_renderer");
    EXPECT_EQ(json::parse(on_a_gpu.out)["triangles"], full);
    expect_error(2, "render --quality best -o out.png", "fast");
}

TEST_F(Program, NeverRendersOverItsHeightmap) {
    write_heightmap();
    const std::string before = folder.read("map.png");
    std::filesystem::create_symlink("map.png", folder.path() / "link.png");
    expect_error(2, "render --heightmap map.png -o ./map.png", "heightmap");
    expect_error(2, "render --heightmap map.png -o link.png", "heightmap");
    EXPECT_EQ(folder.read("map.png"), before);
}

} // namespace
} // namespace hexplanet
