#include <hexplanet/recipe.hpp>

#include "image/colour_image.hpp"
#include "world/planet/clashes.hpp"
#include "world/planet/idle_settings.hpp"
#include "world/planet/ranges.hpp"
#include "world/planet/traits.hpp"
#include "world/terrain/coast_import.hpp"
#include "world/terrain/sea_level.hpp"

#include <hexplanet/tile_set.hpp>

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>

namespace hexplanet {
namespace {

template <class Pixel>
void add_placement_notes(const ImageFile<Pixel>& image, const std::optional<Bounds>& bounds,
                         double left_edge_deg, std::vector<std::string>& notes) {
    if (!bounds && !image.placement().bounds) {
        if (std::abs(image.width_px() - 2 * image.height_px()) > 2) {
            notes.push_back(fmt::format("'{}' is {}x{}, not twice as wide as high; it is stretched "
                                        "over the whole globe, unless --bounds places it",
                                        image.name(), image.width_px(), image.height_px()));
        }
    } else if (left_edge_deg != Recipe().left_edge_deg) {
        notes.push_back(
            fmt::format("--left-edge has no effect, since '{}' has bounds", image.name()));
    }
}

std::string opacity_note(const std::string& name) {
    return fmt::format("'{}' has transparent pixels, which count as if opaque; flatten it onto a "
                       "background to choose what they show",
                       name);
}

void add_heightmap_notes(const Recipe& recipe, std::vector<std::string>& notes) {
    const HeightImage& image = *recipe.heightmap;
    if (recipe.preset == Preset::earth) {
        notes.push_back(fmt::format(
            "--preset earth has no effect on the land, since the heights come from '{}'",
            image.name()));
    }
    if (takes_flat_sea(recipe)) {
        notes.push_back(fmt::format(
            "'{}' has no height range, so its {} area is the sea and its brightest pixel is {} m",
            image.name(),
            image.has_voids() && image.sea().value().grey == 0 ? "transparent" : "darkest",
            peak_m));
    } else if (!known_height_range(recipe)) {
        notes.push_back(
            fmt::format("'{}' has no height range, so the sea is set as near to {:.0f}% "
                        "as its values allow and its brightest pixel to {} m",
                        image.name(), 100 * traits_of(recipe).ocean.value_or(0), peak_m));
    }
    add_placement_notes(image, recipe.bounds, recipe.left_edge_deg, notes);
    if (image.has_transparency() && !image.has_voids()) {
        notes.push_back(opacity_note(image.name()));
    }
}

} // namespace

std::span<const std::string_view> preset_names() {
    static constexpr std::string_view names[] = {"terra",   "islands", "desert", "ice",
                                                 "regions", "earth",   "blank"};
    return names;
}

std::span<const std::string_view> layout_names() {
    static constexpr std::string_view names[] = {"even", "classic"};
    return names;
}

std::span<const std::string_view> pentagon_names() {
    static constexpr std::string_view names[] = {"any", "sea", "mountain"};
    return names;
}

Recipe with_preset(const Recipe& recipe, Preset preset) {
    Recipe changed;
    changed.n = recipe.n;
    changed.layout = recipe.layout;
    changed.preset = preset;
    changed.seed = recipe.seed;
    changed.pentagons = recipe.pentagons;
    changed.tiles = recipe.tiles;
    changed.points = recipe.points;
    return changed;
}

Recipe with_heightmap(Recipe recipe, std::shared_ptr<const HeightImage> heightmap) {
    recipe.heightmap = std::move(heightmap);
    recipe.height_range.reset();
    recipe.ocean.reset();
    recipe.left_edge_deg = Recipe().left_edge_deg;
    recipe.bounds.reset();
    return recipe;
}

Recipe with_colours(Recipe recipe, std::shared_ptr<const ColourImage> colours) {
    recipe.colours = std::move(colours);
    recipe.colours_left_edge_deg = Recipe().colours_left_edge_deg;
    recipe.colours_bounds.reset();
    return recipe;
}

void validate(const Recipe& recipe) {
    validate_ranges(recipe);
    if (const std::optional<std::string> clash = clash_in(recipe)) {
        throw std::invalid_argument(*clash);
    }
}

std::vector<std::string> assumptions(const Recipe& recipe) {
    std::vector<std::string> notes = idle_setting_notes(recipe);
    if (recipe.tiles && traits_of(recipe).regions == 0 && !recipe.tiles->serves_biomes()) {
        notes.push_back(fmt::format(
            "no theme of '{}' lists a biome, so its tiles appear only on a planet with regions",
            recipe.tiles->file_name()));
    }
    if (recipe.colours) {
        add_placement_notes(*recipe.colours, recipe.colours_bounds, recipe.colours_left_edge_deg,
                            notes);
        if (recipe.colours->has_transparency()) {
            notes.push_back(opacity_note(recipe.colours->name()));
        }
    }
    if (recipe.coast) {
        if (const std::optional<std::string> reading = reading_of(*recipe.coast)) {
            notes.push_back(fmt::format("'{}' is read as {}; --invert-coast swaps land and water",
                                        recipe.coast->name(), *reading));
        }
        add_placement_notes(*recipe.coast, recipe.bounds, recipe.left_edge_deg, notes);
    }
    if (recipe.heightmap) {
        add_heightmap_notes(recipe, notes);
    }
    return notes;
}

} // namespace hexplanet
