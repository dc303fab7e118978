#include "cli/testing.hpp"

#include <sstream>

namespace hexplanet {
namespace {

const std::string in_place = " --open a.planet -o a.planet";

class Shaping : public Program {
protected:
    void succeed(const std::string& arguments, const std::string& input = "") const {
        const Outcome outcome = run(arguments, input);
        EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
    }
    json shapes() const {
        json all = json::array();
        std::istringstream lines(run("shapes --open a.planet").out);
        for (std::string line; std::getline(lines, line);) {
            all.push_back(json::parse(line));
        }
        return all;
    }
};

TEST_F(Shaping, TheGallerysPlanetOpensWithItsEightStrokes) {
    succeed("export -o a.planet --open '" HEXPLANET_DOCS "/pictures/drawn.planet'");
    EXPECT_EQ(shapes().size(), 8);
}

TEST_F(Shaping, ListsWhatWasDrawnWithItsExactPlaces) {
    succeed("shape Range '(@ 10.25, +20.5)' north --width 777.7 -n 8 -o a.planet");
    succeed("shape river -" + in_place, "@1,2\r\n\n@-3,-4\n");
    succeed("shape raise @5,6 --width 900 --height -300" + in_place);
    EXPECT_EQ(shapes(), json::parse(R"([
        {"index": 0, "kind": "range", "width_km": 777.7, "height": 4000,
         "path": [{"lat": 10.25, "lon": 20.5}, {"lat": 90, "lon": 0}]},
        {"index": 1, "kind": "river", "width_km": null, "height": null,
         "path": [{"lat": 1, "lon": 2}, {"lat": -3, "lon": -4}]},
        {"index": 2, "kind": "raise", "width_km": 900, "height": -300,
         "path": [{"lat": 5, "lon": 6}]}])"));
    EXPECT_EQ(result("info --open a.planet")["edits"], 3);
}

TEST_F(Shaping, ASeaIsThereOnAnotherGrid) {
    succeed("shape sea @0,0 @0,40 --width 2000 --preset blank -n 8 -o a.planet");
    EXPECT_EQ(result("cell @0,20 --open a.planet -n 40")["water"], true);
    EXPECT_EQ(result("cell @20,20 --open a.planet -n 40")["water"], false);
}

TEST_F(Shaping, RemovingOneLeavesThePlanetOfTheRest) {
    succeed("paint 7 --block -n 12 -o b.planet");
    succeed("shape sea @0,0 --width 4000 --open b.planet -o a.planet");
    succeed("shape range @0,0 @30,0 --width 2000" + in_place);
    succeed("shape range @0,0 @30,0 --width 2000 --open b.planet -o b.planet");
    ASSERT_NE(result("info --open a.planet")["hash"], result("info --open b.planet")["hash"]);
    succeed("shape remove 0" + in_place);
    EXPECT_EQ(result("info --open a.planet"), result("info --open b.planet"));
}

TEST_F(Shaping, BadRequestsLeaveTheFileAlone) {
    succeed("shape lake north --width 500 -n 4 -o a.planet");
    const std::string before = folder.read("a.planet");
    for (const auto& [request, cause] : std::vector<std::pair<std::string, std::string>>{
             {"hill north --width 9", "smooth, or remove"},
             {"land north", "--width"},
             {"land --width 9", "0 points"},
             {"land north --width 0", "from 1 to"},
             {"land north --width 9km", "--width"},
             {"land @91,0 --width 9", "90"},
             {"land north south --width 9", "opposite"},
             {"raise north --width 9", "--height"},
             {"range north --width 9 --height -5", "from 1 to"},
             {"river north", "two CELLs"},
             {"remove", "one INDEX"},
             {"remove -1", "negative"},
             {"remove first", "INDEX"},
             {"remove 1", "no shape 1"}}) {
        expect_error(2, ("shape " + request).append(in_place), cause);
    }
    expect_error(2, "shape land north --width 9 -o a.planet", "--force");
    expect_error(2, "shape land north --width 9 -o a.png", ".planet");
    EXPECT_EQ(folder.read("a.planet"), before);
}

} // namespace
} // namespace hexplanet
