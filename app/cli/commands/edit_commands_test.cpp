#include "cli/testing.hpp"

#include <hexplanet/planet_file.hpp>

namespace hexplanet {
namespace {

class Saving : public Program {
protected:
    /// Returns what it printed on standard error.
    std::string succeed(const std::string& arguments, const std::string& input = "") const {
        const Outcome outcome = run(arguments, input);
        EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
        return outcome.err;
    }
    json hash(const std::string& options) const { return result("info " + options)["hash"]; }

    void write_tiles() const {
        write_heightmap();
        folder.write("moss.png", folder.read("map.png"));
        folder.write("tiles.json", R"({"themes": [{"name": "m", "tiles": [
            {"name": "moss", "colour": "#080", "texture": "moss.png"}]}]})");
    }
};

TEST_F(Saving, OpensWithoutTheSourceFiles) {
    write_tiles();
    const std::string sources = "--regions 2 --tiles tiles.json --heightmap map.png --left-edge 9";
    const json same = hash("-n 6 " + sources);
    const json finer = hash("-n 9 --height-range -50,900 " + sources);
    succeed("export -o A.PLANET -n 6 " + sources);
    for (const char* name : {"tiles.json", "moss.png", "map.png"}) {
        remove(folder.path() / name);
    }
    EXPECT_EQ(result("A.PLANET info")["hash"], same);
    EXPECT_EQ(hash("--open A.PLANET"), same);
    EXPECT_EQ(hash("--open A.PLANET -n 9 --height-range -50,900"), finer);
}

TEST_F(Saving, KeepsACoastAndWhichToneIsLand) {
    write_heightmap();
    const std::string coast = "--preset earth -n 8 --coast map.png";
    const auto is_water = [&](const std::string& options) {
        return result("cell @0,90 " + options)["water"];
    };
    EXPECT_EQ(is_water(coast), false);
    succeed("export -o a.planet --invert-coast " + coast);
    EXPECT_EQ(is_water("--open a.planet -n 9"), true);
    EXPECT_EQ(is_water("--open a.planet --coast map.png"), false);
    succeed("export -o alone.planet -n 8 --coast map.png --invert-coast");
    EXPECT_EQ(is_water("--open alone.planet -n 9"), true);
    expect_error(2, "info --preset earth --invert-coast", "--coast");
    expect_error(2, "render -o map.png " + coast, "the coast");
}

TEST_F(Saving, ANewHeightmapTakesNoneOfTheOldSettings) {
    write_heightmap();
    const std::string map = " --heightmap map.png --height-range -900,900";
    succeed("export -o a.planet --ocean 0.2 --left-edge 0" + map);
    EXPECT_EQ(hash("--open a.planet" + map), hash(map));
    EXPECT_EQ(hash("--open a.planet --preset ice"), hash("--preset ice --left-edge 0" + map));
}

TEST_F(Saving, SaysWhatThePlanetFallsShortOf) {
    write_png(folder.path() / "flat.png", 1, 1, std::vector<std::uint8_t>(3, 255));
    const std::string flat = "info --heightmap flat.png --height-range 0,";
    EXPECT_THAT(run(flat + "9 --ocean 0.3").err, HasSubstr("sea covers 0%, not 30%"));
    EXPECT_THAT(run(flat + "40000").err, HasSubstr("cut off"));

    folder.write("a.json",
                 R"({"themes":[{"name":"a","tiles":[{"name":"moat","colour":"#000000"}]}]})");
    folder.write("b.json",
                 R"({"themes":[{"name":"a","tiles":[{"name":"Moat","colour":"#000000"}]}]})");
    succeed("paint 5 --preset blank --tiles a.json --tile moat -o a.planet");
    EXPECT_THAT(run("info --open a.planet --tiles b.json").err, HasSubstr("no tile 'moat'"));
}

TEST_F(Saving, KeepsAColourMapUnderItsEdits) {
    write_heightmap();
    const std::string sources = "--preset blank --colours map.png --left-edge 0";
    const json same = hash("-n 6 " + sources);
    const json finer = hash("-n 9 " + sources);
    expect_error(2, "render --colours map.png -o ./map.png", "the colour map");
    expect_error(2, "info --colours map.png --height-range 0,9", "--heightmap");
    succeed("export -o a.planet -n 6 " + sources);
    rename(folder.path() / "map.png", folder.path() / "other.png");
    EXPECT_EQ(hash("--open a.planet"), same);
    EXPECT_EQ(hash("--open a.planet -n 9"), finer);
    EXPECT_EQ(hash("--open a.planet --preset ice"),
              hash("-n 6 --preset ice --colours other.png --left-edge 0"));

    const auto colour = [&](const std::string& options) {
        return result("cell @0,-90 --open a.planet " + options)["colour"].get<std::string>();
    };
    EXPECT_GT(colour(""), "#f0");
    EXPECT_EQ(colour("--heightmap other.png"), colour(""));
    EXPECT_EQ(colour("--heightmap other.png --left-edge 90"), colour(""));
    EXPECT_LT(colour("--colours other.png"), "#50");
    const json plain = result("cell 0 --preset blank");
    succeed("paint @0,-90 --open a.planet -o a.planet --tile " + plain["tile"].dump());
    EXPECT_EQ(colour(""), plain["colour"].get<std::string>());
}

TEST_F(Saving, ChangesOnlyWhatWasGiven) {
    const std::string kept = "-n 7 --layout classic --seed x ";
    succeed("export -o a.planet --preset ice --ocean 0.2 --warmth 3 " + kept);
    EXPECT_EQ(hash("--open a.planet --ocean 0.4"),
              hash(kept + "--preset ice --ocean 0.4 --warmth 3"));
    EXPECT_EQ(hash("--rainfall 1 --open a.planet --preset terra"), hash(kept + "--rainfall 1"));
    EXPECT_EQ(result("info --open a.planet -n 32")["cells"], 10242);
    EXPECT_EQ(result("distance --open a.planet north south"), 21);
    EXPECT_EQ(result("cell --grid-only --open a.planet 9"), result("cell --grid-only 9 " + kept));
    EXPECT_EQ(result("distance --open a.planet -n 5000 north south"), 15000);
    expect_error(2, "info --open a.planet --left-edge 0", "--heightmap");
}

TEST_F(Saving, SaysSoBeforeRegeneratingAnOlderPlanet) {
    Recipe recipe;
    recipe.n = 4;
    Planet planet = generate(recipe);
    planet.elevation_m[Cell{3}] = 12345;
    Progress progress;
    save_world(World(planet, {}, generator_version - 1), folder.path() / "old.planet", progress);

    EXPECT_EQ(succeed("paint 0 --block --open old.planet -n 4 -o old.planet"), "");
    EXPECT_EQ(result("cell 3 --open old.planet --seed hexplanet")["elevation"], 12345);
    EXPECT_THAT(succeed("info --open old.planet -n 5"), HasSubstr("an older generator"));
}

TEST_F(Saving, PaintsWithEveryBrush) {
    const std::string again = " --open a.planet -o a.planet";
    const auto cell = [&](const std::string& name) {
        return result("cell --open a.planet " + name);
    };
    succeed("paint north --radius 1 --elevation 900 --preset blank -n 6 -o a.planet");
    const json neighbour = cell("north")["neighbours"][0];
    succeed("paint north north --radius 1 --raise -200" + again);
    EXPECT_EQ(cell(neighbour.dump())["elevation"], 700);
    succeed("paint - 7 --block" + again, "5\r\n\n6\n");
    succeed("paint 6 --unblock" + again);
    EXPECT_EQ(cell("5")["cost"], nullptr);
    EXPECT_EQ(cell("6")["cost"], 1);
    EXPECT_EQ(cell("7")["cost"], nullptr);
    const std::string tile = TileSet::built_in()->tiles().back().name;
    succeed("paint 8 --tile '" + tile + "'" + again);
    EXPECT_EQ(cell("8")["tile"], tile);
    succeed("paint south --radius 99 --erase" + again);
    EXPECT_EQ(hash("--open a.planet"), hash("--preset blank -n 6"));
}

TEST_F(Saving, KeepsEditsInPlaceWhenThePlanetChanges) {
    succeed("paint @10,20 --radius 2 --elevation 4321 -n 16 -o a.planet");
    for (const char* change : {"-n 5", "-n 40", "--seed other", "--ocean 0.1", "--preset ice"}) {
        succeed(std::string("export --open a.planet -o b.planet --force ") + change);
        EXPECT_EQ(result("cell @10,20 --open b.planet")["elevation"], 4321) << change;
    }
    succeed("export --open a.planet -n 3 -o b.planet --force");
    EXPECT_EQ(hash("--open b.planet -n 16"), hash("--open a.planet"));
}

TEST_F(Saving, LosesNothingToAMistake) {
    succeed("export -n 2 -o a.planet");
    const std::string earlier = folder.read("a.planet");
    const std::string paint = "paint --open a.planet -o a.planet ";
    expect_error(2, paint + "0", "one brush");
    expect_error(2, paint + "0 --block --raise 5", "one brush");
    expect_error(2, paint + "0 --tile lavaa", "lavaa");
    expect_error(2, paint + "0 --elevation 99999", "99999");
    expect_error(2, paint + "0 --block --radius -1", "--radius");
    expect_error(2, paint + "- --block", "line 2", "0\n42\n");
    expect_error(2, "paint 0 --block -o a.png", ".planet");
    expect_error(2, "export -o a.docx", ".planet");
    expect_error(2, "inof", "inof");
    expect_error(1, "export -n 2 -o missing/a.planet", "missing/a.planet");
    expect_error(1, "missing.planet", "missing.planet");
    folder.write("cut.planet", earlier.substr(0, 500));
    expect_error(1, "export --open cut.planet -o a.planet", "cut short");
    EXPECT_TRUE(folder.read("a.planet") == earlier);
}

TEST_F(Saving, NeverReplacesAnInput) {
    write_tiles();
    create_symlink("tiles.json", folder.path() / "tiles.planet");
    create_symlink("map.png", folder.path() / "map.planet");
    expect_error(2, "render --tiles tiles.json -o ./moss.png", "texture");
    expect_error(2, "export --tiles tiles.json -o tiles.planet", "the tile set");
    expect_error(2, "paint 0 --block --heightmap map.png -o map.planet", "the heightmap");
    folder.write("p.csv", "lat,lon\n1,2\n");
    expect_error(2, "export --points - -o p.csv <p.csv", "the table of places");
    expect_error(2, "cell - --points - <p.csv", "only once");
    succeed("export -n 2 --points p.csv -o a.planet");
    expect_error(2, "export --open a.planet -o p.csv", "imported");
    EXPECT_THAT(succeed("info --open a.planet --points p.csv"),
                HasSubstr("replace the 1 from p.csv"));
}

TEST_F(Saving, OpensAPlanetFromAPipe) {
    succeed("paint 3 --block -n 5 -o a.planet");
    const std::string piped = "cd '" + folder.path().string() +
                              "' && cat a.planet | '" HEXPLANET_PROGRAM
                              "' export --open /dev/stdin -o b.planet";
    ASSERT_EQ(std::system(piped.c_str()), 0);
    EXPECT_TRUE(folder.read("a.planet") == folder.read("b.planet"));
}

TEST_F(Saving, ReplacesWorkOnlyWhenItIsOpenedOrForced) {
    write_tiles();
    folder.write("p.csv", "lat,lon\n1,2\n");
    Recipe small;
    small.n = 2;
    Progress progress;
    save_world(World(generate(small), {}, 0), folder.path() / "old.planet", progress);
    folder.write("notes.planet", "not a planet");
    succeed("paint 0 --block -n 2 -o painted.planet");
    succeed("export -n 2 --heightmap map.png -o heights.planet");
    succeed("export -n 2 --colours map.png -o colours.planet");
    succeed("export -n 2 --tiles tiles.json -o tiles.planet");
    succeed("export -n 2 --points p.csv -o points.planet");
    succeed("export -n 2 --seed a --ocean 0.3 -o plain.planet");
    create_symlink("painted.planet", folder.path() / "link.csv");
    expect_error(2, "export -n 2 -o link.csv", "an edited planet");
    const Outcome regenerated = run("export --open old.planet -n 3 -o old.planet");
    EXPECT_EQ(regenerated.status, 2);
    EXPECT_THAT(regenerated.err, HasSubstr("--force"));

    for (const char* stem : {"painted", "heights", "colours", "tiles", "points", "old", "notes"}) {
        const std::string name = stem + std::string(".planet");
        const std::string earlier = folder.read(name);
        expect_error(2, "paint 1 --raise 8 -n 2 -o " + name, "--open");
        expect_error(2, "export --open plain.planet -o " + name, "--force");
        EXPECT_TRUE(folder.read(name) == earlier) << name;
        succeed("export --open plain.planet --force -o " + name);
        EXPECT_TRUE(folder.read(name) == folder.read("plain.planet")) << name;
    }
    folder.write("empty.planet", "");
    succeed("paint 1 --block -n 2 -o empty.planet");
    succeed("paint 1 --block -n 2 -o plain.planet");
}

TEST_F(Saving, ReplacesOnlyItsOwnMaterials) {
    succeed("export -n 2 -o ship.obj");
    succeed("export -n 3 -o ship.obj");
    const std::string own = folder.read("ship.mtl") + "map_Kd hull.png\n";
    folder.write("ship.mtl", own);
    remove(folder.path() / "ship.obj");
    expect_error(2, "export -n 2 -o ship.obj", "ship.mtl");
    EXPECT_EQ(folder.read("ship.mtl"), own);
    EXPECT_FALSE(exists(folder.path() / "ship.obj"));
    succeed("export -n 2 -o ship.obj --force");
    EXPECT_NE(folder.read("ship.mtl"), own);
}

TEST_F(Saving, CommandsOnOneFileTakeTurns) {
    const auto at_once = [&](const std::string& arguments) {
        const std::string script = "cd '" + folder.path().string() +
                                   "'; for cell in 1 2 3 4 5 6; do ('" HEXPLANET_PROGRAM
                                   "' paint $cell --block " +
                                   arguments + " 2>/dev/null && echo >>done) & done; wait";
        folder.write("done", "");
        EXPECT_EQ(std::system(script.c_str()), 0);
        return folder.read("done").size();
    };
    EXPECT_EQ(at_once("-n 64 -o a.planet"), 1);
    succeed("export -n 64 -o a.planet --force");
    EXPECT_EQ(at_once("--open a.planet -o a.planet"), 6);
    EXPECT_EQ(result("info --open a.planet")["edits"], 6);
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        EXPECT_NE(entry.path().extension(), ".lock");
    }
}

} // namespace
} // namespace hexplanet
