#include "cli/options.hpp"

#include "cli/construct_command.hpp"
#include "cli/values.hpp"

#include <hexplanet/traits.hpp>

#include <fmt/format.h>

#include <stdexcept>

namespace hexplanet {
namespace {

using Text = std::string_view;

std::string choices(std::span<const std::string_view> names) {
    return fmt::to_string(fmt::join(names, "|"));
}

template <class Pair>
Pair parse_pair(Text text) {
    const auto [first, second] = split_pair(text, ",");
    return {parse_number(first), parse_number(second)};
}

bool parse_switch(Text text) {
    return parse_name(text, std::array<Text, 2>{"on", "off"}) == 0;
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
        {"--regions", "K", "6", "Divides the globe into K territories, each with its own theme",
         [](Options& o, Text text) { o.recipe.regions = parse_whole_number(text); }},
        {"--tiles", "FILE.json", "tiles.json", "Uses your own tile set",
         [](Options& o, Text text) { o.tiles_file = text; }},
        {"--heightmap", "IMAGE", "mars.png", "Takes heights from an equirectangular PNG or JPEG",
         [](Options& o, Text text) { o.heightmap_file = text; }},
        {"--height-range", "BLACK,WHITE", "-32768,32767",
         "Metres at the lowest and highest value that the image format can hold",
         [](Options& o, Text text) { o.recipe.height_range = parse_pair<HeightRange>(text); }},
        {"--colours", "IMAGE", "earth.jpg", "Colours the cells from an equirectangular PNG or JPEG",
         [](Options& o, Text text) { o.colours_file = text; }},
        {"--left-edge", "DEGREES", "0", "The longitude of the images' left edge (default -180)",
         [](Options& o, Text text) {
             o.recipe.left_edge_deg = o.recipe.colours_left_edge_deg = parse_number(text);
         }},
        {"--points", "FILE.csv", "cities.csv",
         "Marks the places of a table with lat and lon columns",
         [](Options& o, Text text) { o.points_file = text; }},
        {"--encoding", "NAME", "windows-1252", "Of a table of places (default UTF-8)",
         [](Options& o, Text text) { o.encoding = text; }},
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

std::vector<OptionSpec> view_option_specs() {
    const ViewOptions defaults;
    return {
        {"--size", "WxH", "1920x1080",
         fmt::format("In pixels (default {}x{})", defaults.size.width, defaults.size.height),
         [](Options& o, Text text) {
             const auto [width, height] = split_pair(text, "xX");
             o.view.size = {parse_whole_number(width), parse_whole_number(height)};
         }},
        {"--look-at", "LAT,LON", "-33.9,151.2", "The place at the centre, in degrees; north is up",
         [](Options& o, Text text) {
             o.view.look_at = parse_pair<LatLon>(text.substr(text.starts_with('@') ? 1 : 0));
         }},
        {"--distance", "RADII", "1.5", "From the planet's centre (default: the whole globe fits)",
         [](Options& o, Text text) { o.view.distance_radii = parse_number(text); }},
        {"--tilt", "DEGREES", "45",
         fmt::format("Leans the view towards the horizon, from 0 to {}", Camera::max_tilt_deg),
         [](Options& o, Text text) { o.view.tilt_deg = parse_number(text); }},
        {"--relief", "SHARE", "0.1",
         fmt::format("The share of the radius that 10 000 m takes (default {})",
                     defaults.relief.share),
         [](Options& o, Text text) { o.view.relief.share = parse_number(text); }},
        {"--view", choices(view_names()), "map", "How the planet is laid out (default globe)",
         [](Options& o, Text text) {
             o.view.style.kind = static_cast<ViewKind>(parse_name(text, view_names()));
         }},
        {"--wireframe", "on|off", "on", "Draws the triangles over the prisms (default off)",
         [](Options& o, Text text) { o.view.style.wireframe = parse_switch(text); }},
        {"--unfold", "0..2", "1", "Of the sheets: 0 globe, 1 net, 2 rectangles (default 2)",
         [](Options& o, Text text) { o.view.style.unfolding = parse_number(text); }},
        {"--projection", choices(projection_names()), "equal-earth",
         "Of the map view (default equirectangular)",
         [](Options& o, Text text) {
             o.view.style.projection =
                 static_cast<Projection>(parse_name(text, projection_names()));
         }},
        {"--meridian", "DEGREES", "150", "The longitude in the middle of the map view (default 0)",
         [](Options& o, Text text) { o.view.style.meridian_deg = parse_number(text); }},
        {"--steps", "STEP,…", "truncate,dual", "What the constructions view shows",
         [](Options& o, Text text) { o.view.steps = parse_steps(text); }},
        {"--layer", choices(layer_names()), "moisture", "What the colours show (default terrain)",
         [](Options& o, Text text) {
             o.view.look.layer = static_cast<Layer>(parse_name(text, layer_names()));
         }},
        {"--terraces", "on|off", "off", "Rounds heights up to steps in pictures (default on)",
         [](Options& o, Text text) { o.view.look.terraces = parse_switch(text); }},
        {"--sun", "BEARING,HEIGHT", "270,15",
         fmt::format("In degrees, from the picture's top and the horizon (default {},{})",
                     defaults.sun.bearing_deg, defaults.sun.height_deg),
         [](Options& o, Text text) { o.view.sun = parse_pair<Sun>(text); }},
        {"--prism-px", "P", "6", "Draws cells at least P pixels wide as prisms; 0 means all",
         [](Options& o, Text text) { o.view.prism_px = parse_number(text); }},
    };
}

void refuse_idle_image_settings(const Recipe& recipe, bool has_heightmap, bool has_colours) {
    if (recipe.height_range && !has_heightmap) {
        throw std::invalid_argument("--height-range describes an image; add --heightmap IMAGE");
    }
    if (recipe.left_edge_deg != Recipe().left_edge_deg && !has_heightmap && !has_colours) {
        throw std::invalid_argument(
            "--left-edge describes an image; add --heightmap IMAGE or --colours IMAGE");
    }
}

void validate(const Options& options) {
    const Recipe defaults;
    Recipe recipe = options.recipe;
    recipe.n = defaults.n;
    validate(recipe);
    validate(options.view);
    if (!options.open_file) {
        refuse_idle_image_settings(recipe, options.heightmap_file.has_value(),
                                   options.colours_file.has_value());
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
