#include "world/file/planet_sources.hpp"

#include "image/colour_image.hpp"
#include "world/file/planet_points.hpp"
#include "world/planet/ranges.hpp"
#include "world/planet/traits.hpp"
#include "world/terrain/coast_image.hpp"

#include <nlohmann/json.hpp>

#include <climits>

namespace hexplanet {
namespace {

using Json = nlohmann::json;
using Names = std::span<const std::string_view>;
using Textures = std::vector<std::shared_ptr<const TileTexture>>;

constexpr std::size_t max_header_bytes = 1 << 16;
/// Room for the largest tile set with every default written out, and the built-in set.
constexpr std::size_t max_tiles_bytes = 2 * TileSet::max_bytes;
constexpr std::size_t max_textures = 256;

template <class Enum>
std::string_view name_of(Enum value, Names names) {
    return names[static_cast<std::size_t>(value)];
}

template <class Enum>
Enum named(const Json& name, Names names) {
    const auto found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end()) {
        throw NewerPlanet("it uses the unknown name " + name.dump());
    }
    return static_cast<Enum>(found - names.begin());
}

template <class Whole>
Whole whole(const Json& number) {
    if (!number.is_number_unsigned() ||
        number.get<std::uint64_t>() > std::numeric_limits<Whole>::max()) {
        throw DamagedPlanet("a count or an index is out of range");
    }
    return number.get<Whole>();
}

const Json& list(const Json& value) {
    if (!value.is_array()) {
        throw DamagedPlanet("a list is missing");
    }
    return value; // NOLINT(*-return-const-ref-*): it is part of the header.
}

std::optional<double> number_at(const Json& object, std::string_view key) {
    return object.contains(key) ? std::optional(object.at(key).get<double>()) : std::nullopt;
}

/// Whatever would not be written again would be lost by the next save.
void require_nothing_dropped(const Json& read, const Json& understood) {
    if (read != understood) {
        throw NewerPlanet("it holds settings that this release does not know");
    }
}

void put_bounds(Json& object, std::string_view key, const std::optional<Bounds>& bounds) {
    if (bounds) {
        object[key] = {bounds->west, bounds->south, bounds->east, bounds->north};
    }
}

std::optional<Bounds> bounds_at(const Json& object, std::string_view key) {
    if (!object.contains(key)) {
        return std::nullopt;
    }
    const auto [west, south, east, north] = object.at(key).get<std::array<double, 4>>();
    validate_bounds({west, south, east, north});
    return Bounds{west, south, east, north};
}

Json describe_recipe(const Recipe& recipe, int made_by) {
    Json header = {{"generator", made_by},
                   {"n", recipe.n},
                   {"layout", name_of(recipe.layout, layout_names())},
                   {"preset", name_of(recipe.preset, preset_names())},
                   {"left_edge", recipe.left_edge_deg}};
    if (recipe.colours_left_edge_deg != Recipe().colours_left_edge_deg) {
        header["colours_left_edge"] = recipe.colours_left_edge_deg;
    }
    put_bounds(header, "bounds", recipe.bounds);
    put_bounds(header, "colours_bounds", recipe.colours_bounds);
    if (recipe.invert_coast) {
        header["invert_coast"] = true;
    }
    if (recipe.ocean) {
        header["ocean"] = *recipe.ocean;
    }
    for (const Knob& knob : knobs()) {
        if (const std::optional<double>& value = recipe.*knob.setting) {
            header[knob.name] = *value;
        }
    }
    if (recipe.continents) {
        header["continents"] = *recipe.continents;
    }
    if (recipe.pentagons != Pentagons::any) {
        header["pentagons"] = name_of(recipe.pentagons, pentagon_names());
    }
    if (recipe.regions) {
        header["regions"] = *recipe.regions;
    }
    if (recipe.height_range) {
        header["height_range"] = {recipe.height_range->black_m, recipe.height_range->white_m};
    }
    return header;
}

Recipe recipe_from(const Json& header) {
    Recipe recipe;
    recipe.n = whole<int>(header.at("n"));
    recipe.layout = named<Layout>(header.at("layout"), layout_names());
    recipe.preset = named<Preset>(header.at("preset"), preset_names());
    recipe.left_edge_deg = header.at("left_edge").get<double>();
    recipe.colours_left_edge_deg = header.value("colours_left_edge", recipe.colours_left_edge_deg);
    recipe.bounds = bounds_at(header, "bounds");
    recipe.colours_bounds = bounds_at(header, "colours_bounds");
    recipe.invert_coast = header.value("invert_coast", false);
    recipe.ocean = number_at(header, "ocean");
    for (const Knob& knob : knobs()) {
        recipe.*knob.setting = number_at(header, knob.name);
    }
    if (header.contains("continents")) {
        recipe.continents = whole<int>(header["continents"]);
    }
    if (header.contains("pentagons")) {
        recipe.pentagons = named<Pentagons>(header["pentagons"], pentagon_names());
    }
    if (header.contains("regions")) {
        recipe.regions = whole<int>(header["regions"]);
    }
    if (header.contains("height_range")) {
        const Json& range = header["height_range"];
        recipe.height_range = {range.at(0).get<double>(), range.at(1).get<double>()};
    }
    validate_ranges(recipe);
    return recipe;
}

/// What was found out or guessed when an image was imported. Null for one that is read plainly.
template <class Image>
Json describe_reading(const Image& image) {
    Json reading;
    if (image.placement().orientation != Placement().orientation) {
        reading["orientation"] = image.placement().orientation;
    }
    put_bounds(reading, "bounds", image.placement().bounds);
    if constexpr (std::is_same_v<Image, HeightImage>) {
        if (const std::optional<SeaReading>& sea = image.sea()) {
            reading["sea"] = Json::object();
            for (const auto& [key, value] : {std::pair{"grey", sea->grey}, {"noise", sea->noise}}) {
                if (value) {
                    reading["sea"][key] = *value;
                }
            }
        }
    }
    return reading;
}

Placement placement_from(const Json& reading) {
    Placement placement{.bounds = bounds_at(reading, "bounds")};
    if (reading.contains("orientation")) {
        placement.orientation = whole<int>(reading["orientation"]);
    }
    if (placement.orientation < 1 || placement.orientation > 8) {
        throw DamagedPlanet("an image's orientation is out of range");
    }
    return placement;
}

std::optional<SeaReading> sea_from(const Json& reading) {
    if (!reading.contains("sea")) {
        return std::nullopt;
    }
    const auto grey_at = [&sea = reading["sea"]](const char* key) {
        return sea.contains(key) ? std::optional(whole<std::uint16_t>(sea[key])) : std::nullopt;
    };
    return SeaReading{grey_at("grey"), grey_at("noise")};
}

void write_image(BlockWriter& blocks, const std::string& block, const auto& image) {
    if (image) {
        blocks.write(block + ".name", image->name());
        if (const Json reading = describe_reading(*image); !reading.is_null()) {
            blocks.write(block + ".reading", reading.dump());
        }
        blocks.write(block, image->bytes());
    }
}

template <class Image>
std::shared_ptr<const Image> read_image(BlockReader& blocks, const std::string& block) {
    if (!blocks.next_is(block + ".name")) {
        return nullptr;
    }
    std::string name = blocks.text(block + ".name", max_saved_text_bytes);
    const Json reading = blocks.next_is(block + ".reading")
                             ? Json::parse(blocks.text(block + ".reading", max_header_bytes))
                             : Json();
    Picture picture{std::move(name), blocks.text(block, INT_MAX), placement_from(reading)};
    std::shared_ptr<const Image> image;
    if constexpr (std::is_same_v<Image, HeightImage>) {
        image = std::make_shared<const Image>(std::move(picture), sea_from(reading));
    } else {
        image = std::make_shared<const Image>(std::move(picture));
    }
    require_nothing_dropped(reading, describe_reading(*image));
    return image;
}

/// In the order of their first use.
Textures textures_of(const TileSet& set) {
    Textures textures;
    for (const Tile& tile : set.tiles()) {
        if (tile.texture && std::ranges::count(textures, tile.texture) == 0) {
            textures.push_back(tile.texture);
        }
    }
    return textures;
}

Json describe_tiles(const TileSet& set, const Textures& textures) {
    Json description = {{"plain", set.plain()}, {"serves_biomes", set.serves_biomes()}};
    for (const Tile& tile : set.tiles()) {
        Json item = {{"name", tile.name},
                     {"colour", {tile.colour.r, tile.colour.g, tile.colour.b}},
                     {"weight", tile.weight},
                     {"prop", name_of(tile.prop, prop_names())}};
        if (tile.cost) {
            item["cost"] = *tile.cost;
        }
        if (tile.texture) {
            item["texture"] = std::ranges::find(textures, tile.texture) - textures.begin();
        }
        description["tiles"].push_back(std::move(item));
    }
    for (const Theme& theme : set.themes()) {
        Json item = {{"name", theme.name}, {"biomes", Json::array()}, {"tiles", theme.tiles}};
        for (const Biome biome : theme.biomes) {
            item["biomes"].push_back(name_of(biome, biome_names()));
        }
        description["themes"].push_back(std::move(item));
    }
    return description;
}

Tile tile_from(const Json& item, const Textures& textures) {
    const auto channel = [&](int k) { return whole<std::uint8_t>(item.at("colour").at(k)); };
    Tile tile;
    tile.name = item.at("name").get<std::string>();
    tile.colour = {channel(0), channel(1), channel(2)};
    tile.weight = item.at("weight").get<double>();
    tile.cost = number_at(item, "cost");
    tile.prop = named<Prop>(item.at("prop"), prop_names());
    if (item.contains("texture")) {
        const auto index = whole<std::size_t>(item["texture"]);
        if (index >= textures.size()) {
            throw DamagedPlanet("a tile's texture is missing");
        }
        tile.texture = textures[index];
    }
    return tile;
}

Theme theme_from(const Json& item) {
    Theme theme{item.at("name").get<std::string>(), {}, {}};
    for (const Json& biome : list(item.at("biomes"))) {
        theme.biomes.push_back(named<Biome>(biome, biome_names()));
    }
    for (const Json& id : list(item.at("tiles"))) {
        theme.tiles.push_back(whole<TileId>(id));
    }
    return theme;
}

std::shared_ptr<const TileSet> read_tile_set(BlockReader& blocks, std::string file_name) {
    Textures textures;
    while (blocks.next_is("texture.name") && textures.size() < max_textures) {
        std::string name = blocks.text("texture.name", max_saved_text_bytes);
        std::string bytes = blocks.text("texture", TileTexture::max_bytes);
        textures.push_back(
            std::make_shared<TileTexture>(decode_texture(std::move(name), std::move(bytes))));
    }
    const Json description = Json::parse(blocks.text("tiles", max_tiles_bytes));
    std::vector<Tile> tiles;
    for (const Json& item : list(description.at("tiles"))) {
        tiles.push_back(tile_from(item, textures));
    }
    std::vector<Theme> themes;
    for (const Json& item : list(description.at("themes"))) {
        themes.push_back(theme_from(item));
    }
    auto set = std::make_shared<const TileSet>(
        std::move(file_name), std::move(tiles), std::move(themes),
        whole<TileId>(description.at("plain")), description.at("serves_biomes").get<bool>());
    require_nothing_dropped(description, describe_tiles(*set, textures));
    return set;
}

} // namespace

void write_sources(BlockWriter& blocks, const PlanetSources& sources) {
    const Recipe& recipe = sources.recipe;
    blocks.write("header", describe_recipe(recipe, sources.made_by).dump());
    blocks.write("seed", recipe.seed);
    write_image(blocks, "heightmap", recipe.heightmap);
    write_image(blocks, "coast", recipe.coast);
    write_image(blocks, "colours", recipe.colours);
    if (recipe.tiles) {
        blocks.write("tiles.name", recipe.tiles->file_name());
    }
    const Textures textures = textures_of(*sources.tile_set);
    for (const auto& texture : textures) {
        blocks.write("texture.name", texture->name);
        blocks.write("texture", texture->bytes);
    }
    blocks.write("tiles", describe_tiles(*sources.tile_set, textures).dump());
    if (recipe.points) {
        write_point_blocks(blocks, *recipe.points);
    }
}

PlanetSources read_header(BlockReader& blocks) {
    const Json header = Json::parse(blocks.text("header", max_header_bytes));
    PlanetSources sources{recipe_from(header), nullptr, whole<int>(header.at("generator"))};
    require_nothing_dropped(header, describe_recipe(sources.recipe, sources.made_by));
    return sources;
}

PlanetSources read_sources(BlockReader& blocks) {
    PlanetSources sources = read_header(blocks);
    Recipe& recipe = sources.recipe;
    recipe.seed = blocks.text("seed", max_saved_text_bytes);
    recipe.heightmap = read_image<HeightImage>(blocks, "heightmap");
    recipe.coast = read_image<CoastImage>(blocks, "coast");
    recipe.colours = read_image<ColourImage>(blocks, "colours");
    if (blocks.next_is("tiles.name")) {
        recipe.tiles = read_tile_set(blocks, blocks.text("tiles.name", max_saved_text_bytes));
    }
    sources.tile_set =
        recipe.tiles ? recipe.tiles : read_tile_set(blocks, TileSet::built_in()->file_name());
    if (blocks.next_is("points.name")) {
        recipe.points = std::make_shared<PointTable>(read_point_blocks(blocks));
    }
    return sources;
}

} // namespace hexplanet
