#include "world/climate/climate.hpp"
#include "world/tiles/tiling.hpp"
#include "world/water/drain_land.hpp"

#include <gmock/gmock.h>

#include <set>

namespace hexplanet {
namespace {

using testing::ElementsAre;

Recipe peaked(int regions = 0, const std::string& themes = "") {
    Recipe recipe;
    recipe.n = 8;
    recipe.pentagons = Pentagons::mountain;
    recipe.regions = regions > 0 ? std::optional(regions) : std::nullopt;
    if (!themes.empty()) {
        recipe.tiles =
            std::make_shared<TileSet>("a.json", "{\"themes\": [" + themes + "]}", nullptr);
    }
    return recipe;
}

/// The pentagons' tiles, where each stands only just above a high plateau.
std::set<std::string> pentagon_tiles(const Recipe& recipe) {
    Planet planet = generate(recipe);
    const Grid& grid = planet.grid;
    for (Cell cell; cell.id < grid.size(); ++cell.id) {
        planet.elevation_m[cell] = grid.is_pentagon(cell) ? 3200 : 3190;
    }
    planet.elevation_m[Cell{27}] = -100;
    Progress progress;
    make_climate(planet, {progress, 0, 1});
    drain_land(planet, {progress, 0, 1});
    lay_tiles(planet, {progress, 0, 1});

    Planet unasked = planet;
    unasked.recipe.pentagons = Pentagons::any;
    lay_tiles(unasked, {progress, 0, 1});
    std::set<std::string> names;
    for (Cell cell; cell.id < grid.size(); ++cell.id) {
        if (grid.is_pentagon(cell)) {
            EXPECT_FALSE(planet.is_water(cell));
            EXPECT_EQ(planet.cost(cell), std::nullopt) << cell.id;
            names.insert(planet.tile(cell).name);
        } else {
            EXPECT_EQ(planet.tile_id[cell], unasked.tile_id[cell]);
        }
    }
    return names;
}

TEST(PeakTile, BlocksThePentagonsInEveryClimate) {
    for (const double warmth_c : {-40, 0, 30}) {
        Recipe recipe = peaked();
        recipe.warmth_c = warmth_c;
        EXPECT_THAT(pentagon_tiles(recipe), ElementsAre("peak"));
    }
}

TEST(PeakTile, EachTerritoryHasItsOwn) {
    EXPECT_THAT(pentagon_tiles(peaked(4)), ElementsAre("black spire", "crag", "icy peak", "mesa"));
}

const std::string lawn = R"({"name": "lawn", "colour": "#0f0"})";
const std::string pond = R"({"name": "pond", "colour": "#00f", "cost": null, "weight": 9})";
const std::string horn =
    R"({"name": "horn", "colour": "#888", "cost": null, "weight": 0, "prop": "peak"})";

std::string theme(const std::string& biome, const std::string& tiles) {
    const std::string biomes = biome.empty() ? "" : R"("biomes": [")" + biome + "\"], ";
    return R"({"name": "own )" + biome + "\", " + biomes + R"("tiles": [)" + tiles + "]}";
}

TEST(PeakTile, IsTheBestOfAUsersSet) {
    const std::string all = lawn + "," + pond + "," + horn;
    EXPECT_THAT(pentagon_tiles(peaked(3, theme("", all))), ElementsAre("horn"));
    EXPECT_THAT(pentagon_tiles(peaked(0, theme("mountain", all))), ElementsAre("horn"));
    EXPECT_THAT(pentagon_tiles(peaked(0, theme("mountain", lawn) + "," + theme("desert", pond))),
                ElementsAre("pond"));
    EXPECT_THAT(pentagon_tiles(peaked(2, theme("", lawn) + "," + theme("mountain", pond))),
                ElementsAre("pond"));
    // This set leaves the mountains to the built-in one.
    EXPECT_THAT(pentagon_tiles(peaked(0, theme("forest", lawn))), ElementsAre("peak"));
}

TEST(PeakTile, ASetWithNoneIsRefused) {
    for (const Recipe& recipe : {peaked(3, theme("", lawn)),
                                 peaked(0, theme("mountain", lawn) + "," + theme("sea", pond))}) {
        EXPECT_THAT([&] { generate(recipe); }, testing::ThrowsMessage<std::invalid_argument>(
                                                   testing::HasSubstr("'a.json' lacks")));
    }
}

} // namespace
} // namespace hexplanet
