#include <hexplanet/planet.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexplanet {

std::string_view tile_file(std::string_view name);

namespace {

using testing::AllOf;
using testing::HasSubstr;

std::shared_ptr<const TileSet> set_of(const std::string& json) {
    return std::make_shared<TileSet>("mine.json", json, [](const std::string& name) {
        if (name == "gone.png") {
            throw std::runtime_error("No such file");
        }
        return std::string(name == "text.png" ? "words" : tile_file("tufts.png"));
    });
}

std::string with_tiles(const std::string& tiles) {
    return R"({"themes": [{"name": "meadow", "tiles": [)" + tiles + "]}]}";
}

std::string fault_in(const std::string& json) {
    try {
        set_of(json);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "accepted";
}

Planet regions_planet(std::shared_ptr<const TileSet> tiles, int regions, int n) {
    Recipe recipe;
    recipe.n = n;
    recipe.preset = Preset::regions;
    recipe.regions = regions;
    recipe.tiles = std::move(tiles);
    return generate(recipe);
}

TEST(TileSet, ReadsTilesWithTheirDefaults) {
    const auto set = set_of("\xEF\xBB\xBF// mine\r\n" + with_tiles(R"(
        {"name": "grass", "colour": "#6AA84f", "texture": "grass.png"},
        {"name": "Скала", "colour": "#789", "weight": 0, "cost": null, "prop": " Peak"})"));
    const Tile& grass = set->tiles()[set->find("grass").value()];
    EXPECT_EQ(grass.colour, (Colour{0x6a, 0xa8, 0x4f}));
    EXPECT_EQ(grass.weight, 1);
    EXPECT_EQ(grass.cost, 1);
    EXPECT_EQ(grass.texture->bytes, tile_file("tufts.png"));
    const Tile& crag = set->tiles()[set->find("Скала").value()];
    EXPECT_EQ(crag.colour, (Colour{0x77, 0x88, 0x99}));
    EXPECT_EQ(crag.cost, std::nullopt);
    EXPECT_EQ(crag.prop, Prop::peak);
    EXPECT_EQ(set->tiles()[set->plain()].name, "grass (built-in)");
}

TEST(TileSet, NamesTheFileAndThePlaceOfEachFault) {
    const std::string start = R"({"name": "a", "colour": "#123456")";
    const std::array<const char*, 3> cases[] = {
        {R"(, "color": 1})", R"(themes[0]("meadow").tiles[0]("a"))", R"(unknown key "color")"},
        {R"(}, {"name": "a", "colour": "#123"})", "tiles[1]", "repeated"},
        {R"(, "weight": -1})", ".weight", "negative"},
        {R"(, "weight": 0})", ".tiles:", "above zero"},
        {R"(, "weight": "2"})", ".weight", "without quotes"},
        {R"(, "cost": 0})", ".cost", "above zero"},
        {R"(, "cost": -2})", ".cost", "above zero"},
        {R"(, "cost": 1, "cost": 2})", R"(near "a")", "repeated"},
        {R"(, "prop": "castle"})", ".prop", "tree, pine"},
        {R"(, "texture": "gone.png"})", ".texture", "gone.png"},
        {R"(, "texture": "text.png"})", ".texture", "not a PNG"},
        {R"(}, {"name": "b", "colour": "#12345g"})", ".colour", "not a colour"},
        {R"(}, {"name": "b"})", "tiles[1]", R"("colour" is missing)"},
        {"\n,}", "line 2, column 2", "JSON"}};
    for (const auto& [ending, place, cause] : cases) {
        EXPECT_THAT(fault_in(with_tiles(start + ending)),
                    AllOf(HasSubstr("mine.json"), HasSubstr(place), HasSubstr(cause)));
    }
    EXPECT_THAT(fault_in(R"({"themes": []})"), HasSubstr("no themes"));
    EXPECT_THAT(fault_in(std::string(100'000, '[')), HasSubstr("JSON"));
}

TEST(TileSet, RefusesAFloodOfObjectsAndCutsLongNamesShort) {
    std::string flood = "{}";
    for (int k = 0; k < 20'000; ++k) {
        flood += ",{}";
    }
    EXPECT_THAT(fault_in(with_tiles(flood)), HasSubstr("over 20000 JSON objects"));
    EXPECT_LT(fault_in(with_tiles(R"({"name": ")" + std::string(100'000, 'a') + "\"}")).size(),
              300);
}

TEST(TileSet, KeepsBuiltInThemesForBiomesLeftOut) {
    const auto set = set_of(R"({"themes": [{"name": "lava", "biomes": ["sea", "lake"],
                                "tiles": [{"name": "magma", "colour": "#f40"}]}]})");
    EXPECT_EQ(set->theme_for(Biome::lake).name, "lava");
    EXPECT_EQ(set->tiles()[set->theme_for(Biome::taiga).tiles[0]].name, "pines");
    EXPECT_EQ(set->region_themes().size(), 4);
    EXPECT_LE(TileSet::built_in()->tiles().size() + TileSet::max_tiles, 256);
}

TEST(Tiling, DrawsTilesByWeight) {
    const Planet planet = regions_planet(set_of(with_tiles(R"(
        {"name": "a", "colour": "#111", "weight": 6}, {"name": "never", "colour": "#222", "weight": 0},
        {"name": "b", "colour": "#333", "weight": 3}, {"name": "c", "colour": "#444"})")),
                                         2, 64);
    const auto share = [&](TileId id) {
        return static_cast<double>(std::ranges::count(planet.tile_id.values, id)) /
               planet.grid.size();
    };
    EXPECT_NEAR(share(0), 0.6, 0.01);
    EXPECT_EQ(share(1), 0);
    EXPECT_NEAR(share(2), 0.3, 0.01);
    EXPECT_NEAR(share(3), 0.1, 0.01);
}

TEST(Tiling, DealsEveryThemeBeforeAnyRepeats) {
    std::set<const Theme*> firsts;
    for (int seed = 0; seed < 20; ++seed) {
        const auto dealt = deal_themes(*TileSet::built_in(), std::to_string(seed), 8);
        EXPECT_EQ(std::set(dealt.begin(), dealt.begin() + 4).size(), 4);
        EXPECT_EQ(std::set(dealt.begin() + 4, dealt.end()).size(), 4);
        firsts.insert(dealt[0]);
    }
    EXPECT_EQ(firsts.size(), 4);
}

TEST(Tiling, GivesEachRegionItsOwnTheme) {
    const Planet planet = regions_planet(nullptr, 4, 12);
    const auto dealt = deal_themes(*planet.tile_set, planet.recipe.seed, 4);
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        ASSERT_THAT(dealt[planet.region[cell]]->tiles, testing::Contains(planet.tile_id[cell]));
    }
}

TEST(Tiling, BlankIsOneTileThatCostsOne) {
    Recipe recipe;
    recipe.preset = Preset::blank;
    const Planet planet = generate(recipe);
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        ASSERT_EQ(planet.tile(cell).name, "grass");
        ASSERT_EQ(planet.cost(cell), 1);
    }
}

} // namespace
} // namespace hexplanet
