#include "cli/options.hpp"

#include "cli/console.hpp"
#include "cli/construct_command.hpp"
#include "cli/values.hpp"
#include "io/planet_file.hpp"
#include "io/point_table.hpp"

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

void refuse_idle_image_settings(const Recipe& recipe, bool has_heightmap, bool has_colours) {
    if (recipe.height_range && !has_heightmap) {
        throw std::invalid_argument("--height-range describes an image; add --heightmap IMAGE");
    }
    if (recipe.left_edge_deg != Recipe().left_edge_deg && !has_heightmap && !has_colours) {
        throw std::invalid_argument(
            "--left-edge describes an image; add --heightmap IMAGE or --colours IMAGE");
    }
}

/// A saved recipe with the given options on top, apart from the files that they name.
Recipe change_as_given(const Recipe& saved, const Options& options) {
    Options changed;
    Recipe& recipe = changed.recipe = saved;
    if (was_given(options, "--preset")) {
        recipe = with_preset(saved, options.recipe.preset);
        recipe.heightmap = saved.heightmap;
        recipe.height_range = saved.height_range;
        recipe.left_edge_deg = saved.left_edge_deg;
        recipe.colours = saved.colours;
        recipe.colours_left_edge_deg = saved.colours_left_edge_deg;
    }
    recipe = options.heightmap_file ? with_heightmap(recipe, nullptr) : recipe;
    recipe = options.colours_file ? with_colours(recipe, nullptr) : recipe;
    for (const auto& [spec, value] : options.given) {
        spec.read(changed, value);
    }
    // Beside one new image, --left-edge speaks of that one alone.
    if (options.heightmap_file && !options.colours_file) {
        recipe.colours_left_edge_deg = saved.colours_left_edge_deg;
    } else if (options.colours_file && !options.heightmap_file) {
        recipe.left_edge_deg = saved.left_edge_deg;
    }
    return recipe;
}

/// The same cells, edits and rivers under other points.
World with_points(const World& world, std::shared_ptr<const PointTable> points) {
    Planet planet = world.unedited();
    planet.recipe.points = std::move(points);
    World marked(std::move(planet), world.edits(), world.made_by());
    marked.settle(world.consequences());
    return marked;
}

bool is_unchanged(const WantedWorld& wanted) {
    return wanted.opened && wanted.opened->planet().recipe == wanted.recipe;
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

void adopt_saved_grid(Options& options) {
    if (!options.open_file) {
        return;
    }
    const Grid grid = saved_grid(*options.open_file);
    Recipe saved;
    saved.n = grid.n();
    saved.layout = grid.layout();
    options.recipe = change_as_given(saved, options);
}

WantedWorld load_wanted_world(const Options& options) {
    validate(options.recipe);
    WantedWorld wanted{options.recipe, std::nullopt};
    Recipe& recipe = wanted.recipe;
    if (options.open_file) {
        Progress unwatched;
        wanted.opened = open_planet(*options.open_file, unwatched);
        recipe = change_as_given(wanted.opened->planet().recipe, options);
    }
    if (options.heightmap_file) {
        recipe.heightmap = load_image(*options.heightmap_file);
    }
    if (options.colours_file) {
        recipe.colours = load_colour_image(*options.colours_file);
    }
    refuse_idle_image_settings(recipe, recipe.heightmap != nullptr, recipe.colours != nullptr);
    if (options.tiles_file) {
        recipe.tiles = load_tile_set(*options.tiles_file);
    }
    if (options.points_file) {
        Progress unwatched;
        recipe.points = std::make_shared<PointTable>(
            read_points(*options.points_file, options.encoding, unwatched));
        if (wanted.opened) {
            wanted.opened = with_points(*wanted.opened, recipe.points);
        }
    }
    if (!is_unchanged(wanted)) {
        for (const std::string& note : assumptions(recipe)) {
            print_message("note: " + note);
        }
    }
    return wanted;
}

World load_world(const Options& options) {
    WantedWorld wanted = load_wanted_world(options);
    if (is_unchanged(wanted)) {
        return std::move(*wanted.opened);
    }
    Edits edits;
    if (wanted.opened) {
        if (const int made_by = wanted.opened->made_by(); made_by != generator_version) {
            print_message(fmt::format(
                "note: {} generator made '{}'; these options make it again with this one, so its "
                "land may differ while its edits stay in place",
                made_by < generator_version ? "an older" : "a newer", options.open_file->string()));
        }
        edits = wanted.opened->edits();
        wanted.opened.reset();
    }
    Progress unwatched;
    World world = make_world(wanted.recipe, edits, unwatched);
    for (const std::string& note : shortfalls(world)) {
        print_message("note: " + note);
    }
    return world;
}

void protect_inputs(const Options& options, const std::filesystem::path& output) {
    const auto protect = [&](const std::optional<std::filesystem::path>& input, Text role) {
        // The output is resolved as the writer will resolve it. A missing file is nobody's input.
        std::error_code missing;
        if (input && equivalent(*input, weakly_canonical(output, missing), missing)) {
            throw std::invalid_argument(fmt::format(
                "'{}' is {}, which would be lost; give -o another name", output.string(), role));
        }
    };
    protect(options.heightmap_file, "the heightmap");
    protect(options.colours_file, "the colour map");
    protect(options.tiles_file, "the tile set");
    protect(options.points_file, "the table of places");
    if (!names_planet_file(output)) {
        protect(options.open_file, "the opened planet");
    }
    if (options.tiles_file) {
        const std::shared_ptr<const TileSet> set = load_tile_set(*options.tiles_file);
        for (const Tile& tile : set->tiles()) {
            if (tile.texture && std::ranges::count(TileSet::built_in()->tiles(), tile.texture,
                                                   &Tile::texture) == 0) {
                protect(texture_file(*options.tiles_file, tile.texture->name), "a tile's texture");
            }
        }
    }
}

} // namespace hexplanet
