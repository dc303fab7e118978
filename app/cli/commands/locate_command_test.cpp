#include "cli/testing.hpp"

#include <sys/stat.h>

#include <thread>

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

TEST_F(Program, TablesComeFromStandardInput) {
    const std::string table = "town,north,east\nPole,90,0\nOz,,\n";
    const Outcome located = run("locate - -n 1 --columns north,east", table);
    EXPECT_EQ(located.status, 0);
    EXPECT_EQ(located.out, "town,north,east,id,r,s,t\nPole,90,0,11,0,2,0\nOz,,,,,,\n");
    EXPECT_THAT(located.err, HasSubstr("line 3 has no coordinates"));

    const Outcome marked = run("info -n 1 --points - --columns north,east", table);
    EXPECT_EQ(json::parse(marked.out)["points"], 1);
    EXPECT_THAT(marked.err, HasSubstr("line 3 has no coordinates"));

    expect_error(1, "locate -", "standard input: no header", table);
    expect_error(2, "locate - --columns north", "--columns", table);
    EXPECT_THAT(run("info -n 1 --columns north,east").err, HasSubstr("no effect"));
}

TEST_F(Program, EveryImportMayBeAPipe) {
    write_heightmap();
    folder.write("places.csv", "lat,lon\n1,2\n");
    folder.write("set.json",
                 R"({"themes": [{"name": "a", "tiles": [{"name": "b", "colour": "#123"}]}]})");
    const std::filesystem::path pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    for (const auto& [option, file] : {std::pair{"--points", "places.csv"},
                                       {"--tiles", "set.json"},
                                       {"--heightmap", "map.png"},
                                       {"--colours", "map.png"}}) {
        const std::string command = std::string("info -n 2 --regions 2 ") + option + " ";
        const std::jthread writer([this, name = file] { folder.write("pipe", folder.read(name)); });
        const json piped = result(command + "pipe");
        const json plain = result(command + file);
        EXPECT_EQ(piped["hash"], plain["hash"]);
        EXPECT_EQ(piped["points"], plain["points"]);
    }
    expect_error(1, "info -n 1 --tiles /dev/zero", "over 4 MB");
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
