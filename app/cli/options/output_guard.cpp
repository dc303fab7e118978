#include "cli/options/output_guard.hpp"

#include "base/system/streams.hpp"
#include "cli/options/wanted_world.hpp"
#include "image/colour_image.hpp"
#include "io/meshes/obj.hpp"
#include "world/terrain/coast_image.hpp"

#include <hexplanet/points.hpp>

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

/// As the writer will resolve it.
fs::path resolved(const fs::path& output) {
    std::error_code unreachable;
    return weakly_canonical(output, unreachable);
}

/// A missing file is nobody's input.
bool is_same_file(const std::optional<fs::path>& input, const fs::path& output) {
    std::error_code missing;
    return input && equivalent(*input, resolved(output), missing);
}

bool holds_anything(const fs::path& file) {
    std::error_code missing;
    return is_regular_file(file, missing) && file_size(file, missing) > 0;
}

void protect_inputs(const Options& options, const fs::path& output) {
    const auto protect = [&](const std::optional<fs::path>& input, std::string_view role) {
        if (is_same_file(input, output)) {
            throw std::invalid_argument(fmt::format(
                "'{}' is {}, which would be lost; give -o another name", output.string(), role));
        }
    };
    protect(options.heightmap_file, "the heightmap");
    protect(options.coast_file, "the coast");
    protect(options.colours_file, "the colour map");
    protect(options.tiles_file, "the tile set");
    protect(options.points_file == "-" ? standard_input_file() : options.points_file,
            "the table of places");
    if (!names_planet_file(output)) {
        protect(options.open_file, "the opened planet");
    }
    // A pipe can be read only once, and has no folder for textures.
    if (options.tiles_file && holds_anything(*options.tiles_file)) {
        const std::shared_ptr<const TileSet> set = load_tile_set(*options.tiles_file);
        for (const Tile& tile : set->tiles()) {
            if (tile.texture && std::ranges::count(TileSet::built_in()->tiles(), tile.texture,
                                                   &Tile::texture) == 0) {
                protect(texture_file(*options.tiles_file, tile.texture->name), "a tile's texture");
            }
        }
    }
}

bool was_imported(const Recipe& recipe, const std::string& name) {
    return (recipe.heightmap && image_name(*recipe.heightmap) == name) ||
           (recipe.coast && recipe.coast->name() == name) ||
           (recipe.colours && recipe.colours->name() == name) ||
           (recipe.tiles && recipe.tiles->file_name() == name) ||
           (recipe.points && recipe.points->name == name);
}

/// Nothing if a seed and settings give the planet again.
std::optional<std::string_view> work_in(const fs::path& file) {
    try {
        const SavedWork work = SavedPlanet(file).work();
        if (work.has_edits || work.has_imports) {
            return work.has_edits ? "an edited planet" : "a planet with imported files";
        }
        if (work.made_by != generator_version) {
            return "a planet that this version cannot generate again";
        }
        return std::nullopt;
    } catch (const std::runtime_error&) {
        return "something that this version cannot open";
    }
}

} // namespace

OutputGuard::OutputGuard(Options& options, Output output)
    : options_(options), output_(std::move(output)) {
    const fs::path& file = output_.file;
    const bool is_planet = names_planet_file(file) || names_planet_file(resolved(file));
    if (is_planet) {
        lock_.emplace(file, Progress());
        adopt_saved_grid(options); // Whoever had the turn before may have changed it.
    }
    if (output_.force) {
        return;
    }
    protect_inputs(options, file);
    if (is_same_file(options.open_file, file)) {
        replaces_made_by_ = SavedPlanet(file).work().made_by;
    } else if (is_planet && holds_anything(file)) {
        check_saved_work();
    }
}

void OutputGuard::check_saved_work() const {
    if (const std::optional<std::string_view> work = work_in(output_.file)) {
        throw std::invalid_argument(fmt::format(
            "'{0}' holds {1}, which would be lost; give --open '{0}' to go on with it, --force to "
            "replace it, or another name",
            output_.file.string(), *work));
    }
}

void OutputGuard::check_material_file(const fs::path& file) const {
    if (output_.force) {
        return;
    }
    protect_inputs(options_, file);
    if (holds_anything(file) && !is_exported_material_file(file)) {
        throw std::invalid_argument(
            fmt::format("'{}' holds materials that hexplanet did not write, which would be lost; "
                        "give -o another name, or add --force",
                        file.string()));
    }
}

void OutputGuard::check(const World& world) const {
    if (!output_.force && holds_anything(output_.file) &&
        was_imported(world.recipe(), output_.file.filename().string())) {
        throw std::invalid_argument(
            fmt::format("'{}' has the name of a file that this planet imported, and would be lost; "
                        "give -o another name, or add --force",
                        output_.file.string()));
    }
    if (replaces_made_by_ && replaces_made_by_ != world.made_by()) {
        throw std::invalid_argument(
            fmt::format("these options would replace the land in '{}', which this version cannot "
                        "generate again; give -o another name, or add --force",
                        output_.file.string()));
    }
}

} // namespace hexplanet
