#include "cli/options/options.hpp"

#include "cli/options/values.hpp"
#include "world/planet/ranges.hpp"
#include "world/planet/traits.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace hexplanet {
namespace {

using Text = std::string_view;

Bounds parse_bounds(Text text) {
    if (std::ranges::count(text, ',') != 3) {
        throw std::invalid_argument("it needs four numbers with commas between them");
    }
    const std::size_t middle = text.find(',', text.find(',') + 1);
    const auto [west, south] = parse_pair<std::array<double, 2>>(text.substr(0, middle));
    const auto [east, north] = parse_pair<std::array<double, 2>>(text.substr(middle + 1));
    return {west, south, east, north};
}

} // namespace

std::vector<OptionSpec> planet_option_specs() {
    const Recipe defaults;
    std::vector<OptionSpec> specs{
        {"-n", "N", "64",
         fmt::format("Gives 10N²+2 cells: up to {}, or {} with no planet (default {})",
                     Recipe::max_n, Grid::max_n, defaults.n),
         [](Options& o, Text text) { o.recipe.n = parse_whole_number(text); }},
        {"--layout", choices(layout_names()), "classic", "Where the centres lie (default even)",
         [](Options& o, Text text) {
             o.recipe.layout = static_cast<Layout>(parse_name(text, layout_names()));
         }},
        {"--seed", "TEXT", "pangaea",
         fmt::format("One seed gives one planet, at every N (default {})", defaults.seed),
         [](Options& o, Text text) { o.recipe.seed = text; }},
        {"--preset", choices(preset_names()), "earth", "The kind of planet (default terra)",
         [](Options& o, Text text) {
             o.recipe.preset = static_cast<Preset>(parse_name(text, preset_names()));
         }},
        {"--ocean", "FRACTION", "0.7", "The share of cells under the sea, from 0 to 1",
         [](Options& o, Text text) { o.recipe.ocean = parse_number(text); }},
        {"--continents", "K", "3",
         fmt::format("Gives 1 to {} separate great land masses (default any)",
                     Recipe::max_continents),
         [](Options& o, Text text) {
             o.recipe.continents = equal_ignoring_case(trim(text), "any")
                                       ? std::nullopt
                                       : std::optional(parse_whole_number(text));
         }},
        {"--pentagons", choices(pentagon_names()), "sea",
         "Puts all twelve where play never meets them (default any)",
         [](Options& o, Text text) {
             o.recipe.pentagons = static_cast<Pentagons>(parse_name(text, pentagon_names()));
         }},
        {"--regions", "K", "6", "Divides the globe into K territories, each with its own theme",
         [](Options& o, Text text) { o.recipe.regions = parse_whole_number(text); }},
        {"--tiles", "FILE.json", "tiles.json", "Uses your own tile set",
         [](Options& o, Text text) { o.tiles_file = text; }},
        {"--heightmap", "IMAGE", "mars.png", "Takes heights from an equirectangular image",
         [](Options& o, Text text) { o.heightmap_file = text; }},
        {"--height-range", "BLACK,WHITE", "-32768,32767",
         "Metres at the lowest and highest value that the image format can hold",
         [](Options& o, Text text) { o.recipe.height_range = parse_pair<HeightRange>(text); }},
        {"--coast", "IMAGE", "mask.png", "Takes land and water from a mask, a map or a sketch",
         [](Options& o, Text text) { o.coast_file = text; }},
        {"--invert-coast", "", "", "Swaps the coast's land and water",
         [](Options& o, Text) { o.recipe.invert_coast = true; }},
        {"--colours", "IMAGE", "earth.jpg", "Colours the cells from an equirectangular image",
         [](Options& o, Text text) { o.colours_file = text; }},
        {"--left-edge", "DEGREES", "0", "The longitude of the images' left edge (default -180)",
         [](Options& o, Text text) {
             o.recipe.left_edge_deg = o.recipe.colours_left_edge_deg = parse_number(text);
         }},
        {"--bounds", "WEST,SOUTH,EAST,NORTH", "-25,34,45,72",
         "The degrees that the images cover; beyond them is sea",
         [](Options& o, Text text) {
             o.recipe.bounds = o.recipe.colours_bounds = parse_bounds(text);
         }},
        {"--points", "FILE.csv", "cities.csv",
         "Marks the places of a table or of GeoJSON; - is standard input",
         [](Options& o, Text text) { o.points_file = text; }},
        {"--encoding", "NAME", "windows-1252", "Of a table of places (default UTF-8)",
         [](Options& o, Text text) { o.encoding = text; }},
        {"--columns", "LAT,LON[,LABEL]", "north,east,town", "The columns of a table of places",
         [](Options& o, Text text) { o.columns = parse_columns(text); }},
        {"--open", "FILE.planet", "home.planet",
         "Opens a saved planet, which the others then change",
         [](Options& o, Text text) { o.open_file = text; }},
        {"--threads", "K", "2", "Builds the planet on at most K threads (default all)",
         [](Options& o, Text text) { o.threads = parse_whole_number(text); }},
    };
    for (const Knob& knob : knobs()) {
        specs.push_back(
            {fmt::format("--{}", knob.name), fmt::format("{}..{}", knob.least, knob.most), "1",
             std::string(knob.meaning),
             [&knob](Options& o, Text text) { o.recipe.*knob.setting = parse_number(text); }});
    }
    return specs;
}

void refuse_idle_image_settings(const Recipe& recipe, bool has_heightmap, bool has_other_image) {
    if (recipe.height_range && !has_heightmap) {
        throw std::invalid_argument("--height-range describes an image; add --heightmap IMAGE");
    }
    if (recipe.left_edge_deg != Recipe().left_edge_deg && !has_heightmap && !has_other_image) {
        throw std::invalid_argument(
            "--left-edge describes an image; add --heightmap IMAGE or --colours IMAGE");
    }
    if (recipe.bounds && !has_heightmap && !has_other_image) {
        throw std::invalid_argument(
            "--bounds describes an image; add --heightmap, --coast or --colours");
    }
}

void validate(const Options& options) {
    const Recipe defaults;
    Recipe recipe = options.recipe;
    recipe.n = defaults.n;
    validate_ranges(recipe);
    validate(options.view);
    if (!options.open_file) {
        refuse_idle_image_settings(recipe, options.heightmap_file.has_value(),
                                   options.colours_file || options.coast_file);
    }
}

bool was_given(const Options& options, std::string_view name) {
    return std::ranges::any_of(options.given,
                               [&](const auto& given) { return given.first.name == name; });
}

bool names_planet_file(const std::filesystem::path& file) {
    return equal_ignoring_case(file.extension().string(), ".planet");
}

} // namespace hexplanet
