#include "cli/options/wanted_world.hpp"

#include "cli/console.hpp"
#include "image/colour_image.hpp"
#include "io/pictures/picture_file.hpp"
#include "io/places/point_table.hpp"
#include "world/generation/stages.hpp"
#include "world/planet/ranges.hpp"
#include "world/terrain/coast_import.hpp"
#include "world/terrain/height_import.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {
namespace {

/// A saved recipe with the given options on top, apart from the files that they name.
Recipe change_as_given(const Recipe& saved, const Options& options) {
    Options changed;
    Recipe& recipe = changed.recipe = saved;
    if (was_given(options, "--preset")) {
        recipe = with_preset(saved, options.recipe.preset);
        recipe.heightmap = saved.heightmap;
        recipe.height_range = saved.height_range;
        recipe.left_edge_deg = saved.left_edge_deg;
        recipe.bounds = saved.bounds;
        recipe.coast = saved.coast;
        recipe.invert_coast = saved.invert_coast;
        recipe.colours = saved.colours;
        recipe.colours_left_edge_deg = saved.colours_left_edge_deg;
        recipe.colours_bounds = saved.colours_bounds;
    }
    recipe = options.heightmap_file ? with_heightmap(recipe, nullptr) : recipe;
    recipe = options.colours_file ? with_colours(recipe, nullptr) : recipe;
    recipe = options.coast_file ? with_coast(recipe, nullptr) : recipe;
    for (const auto& [spec, value] : options.given) {
        spec.read(changed, value);
    }
    // Beside one new image, --left-edge and --bounds speak of that one alone.
    const bool has_new_land = options.heightmap_file || options.coast_file;
    if (has_new_land && !options.colours_file) {
        recipe.colours_left_edge_deg = saved.colours_left_edge_deg;
        recipe.colours_bounds = saved.colours_bounds;
    } else if (options.colours_file && !has_new_land) {
        recipe.left_edge_deg = saved.left_edge_deg;
        recipe.bounds = saved.bounds;
    }
    return recipe;
}

std::shared_ptr<const PointTable> load_points(const std::filesystem::path& file,
                                              const TableOptions& options) {
    Progress unwatched;
    ImportedPoints imported = read_points(file, options, unwatched);
    for (const std::string& note : imported.notes) {
        print_message(fmt::format("note: in {}, {}", imported.table.name, note));
    }
    return std::make_shared<PointTable>(std::move(imported.table));
}

void load_pictures(const Options& options, Recipe& recipe) {
    const auto read = [&](const std::filesystem::path& file) {
        return read_picture(file, was_given(options, "--bounds"));
    };
    if (options.heightmap_file) {
        const auto [heightmap, coast] = import_heights(
            read(*options.heightmap_file),
            {.range = recipe.height_range.has_value(), .sea = recipe.ocean || options.coast_file});
        recipe.heightmap = heightmap;
        if (coast) {
            print_message(fmt::format("note: '{}' has only two tones, so it is taken as a coast; "
                                      "--height-range takes it as heights",
                                      coast->name()));
            recipe.coast = coast;
            recipe.invert_coast = options.recipe.invert_coast;
        }
    }
    if (options.coast_file) {
        recipe.coast = import_coast(read(*options.coast_file));
    }
    if (recipe.invert_coast && !recipe.coast) {
        throw std::invalid_argument("--invert-coast describes an image; add --coast IMAGE");
    }
    if (options.colours_file) {
        recipe.colours = std::make_shared<const ColourImage>(read(*options.colours_file));
    }
}

bool is_unchanged(const WantedWorld& wanted) {
    return wanted.opened && wanted.opened->recipe() == wanted.recipe;
}

} // namespace

void adopt_saved_grid(Options& options) {
    if (!options.open_file) {
        return;
    }
    if (!options.saved) {
        options.saved.emplace(*options.open_file);
    }
    const Grid grid = options.saved->grid();
    Recipe saved;
    saved.n = grid.n();
    saved.layout = grid.layout();
    options.recipe = change_as_given(saved, options);
}

WantedWorld load_wanted_world(const Options& options) {
    validate_ranges(options.recipe);
    WantedWorld wanted{options.recipe, std::nullopt};
    Recipe& recipe = wanted.recipe;
    if (options.saved) {
        Progress unwatched;
        wanted.opened = options.saved->open(unwatched);
        recipe = change_as_given(wanted.opened->planet().recipe, options);
    }
    load_pictures(options, recipe);
    refuse_idle_image_settings(recipe, recipe.heightmap != nullptr, recipe.colours || recipe.coast);
    if (options.tiles_file) {
        recipe.tiles = load_tile_set(*options.tiles_file);
    }
    if (options.points_file) {
        if (recipe.points) {
            print_message(fmt::format("note: these places replace the {} from {}",
                                      recipe.points->points.size(), recipe.points->name));
        }
        recipe.points = load_points(*options.points_file, {options.encoding, options.columns});
        if (wanted.opened) {
            wanted.opened->import_places(recipe.points);
        }
    } else if (was_given(options, "--columns")) {
        print_message("note: --columns has no effect without --points");
    }
    if (!is_unchanged(wanted)) {
        validate(recipe);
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
    std::optional<World>& opened = wanted.opened;
    const Edits edits = opened ? opened->edits() : Edits();
    if (opened && !keeps_land(opened->recipe(), wanted.recipe)) {
        if (const int made_by = opened->made_by(); made_by != generator_version) {
            print_message(fmt::format(
                "note: {} generator made '{}'; these options make it again with this one, so its "
                "land may differ while its edits stay in place",
                made_by < generator_version ? "an older" : "a newer", options.open_file->string()));
        }
        opened.reset();
    }
    Progress unwatched;
    World world = opened ? remake_world(&*opened, wanted.recipe, edits, unwatched)
                         : make_world(wanted.recipe, edits, unwatched);
    for (const std::string& note : unmet_requests(world)) {
        print_message("note: " + note);
    }
    return world;
}

} // namespace hexplanet
