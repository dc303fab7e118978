#include "viewer/pictures/picture_choices.hpp"

#include "image/colour_image.hpp"
#include "world/planet/ranges.hpp"
#include "world/terrain/coast_import.hpp"

namespace hexplanet {
namespace {

/// Where a recipe keeps the place of a use's picture.
struct PlaceSettings {
    std::optional<Bounds> Recipe::*bounds;
    double Recipe::*left_edge_deg;
};

PlaceSettings place_settings(PictureUse use) {
    return use == PictureUse::colours
               ? PlaceSettings{&Recipe::colours_bounds, &Recipe::colours_left_edge_deg}
               : PlaceSettings{&Recipe::bounds, &Recipe::left_edge_deg};
}

std::optional<Bounds> own_bounds(const Recipe& recipe, PictureUse use) {
    const auto of = [](const auto& image) {
        return image ? image->placement().bounds : std::nullopt;
    };
    return use == PictureUse::coast     ? of(recipe.coast)
           : use == PictureUse::heights ? of(recipe.heightmap)
                                        : of(recipe.colours);
}

/// Replaces the heightmap, and leaves a coast where it is.
Recipe with_heightmap_beneath(const Recipe& recipe, std::shared_ptr<const HeightImage> heightmap) {
    Recipe next = with_heightmap(recipe, std::move(heightmap));
    if (recipe.coast) {
        next.bounds = recipe.bounds;
        next.left_edge_deg = recipe.left_edge_deg;
    }
    return next;
}

} // namespace

std::span<const std::string_view> picture_use_names() {
    static constexpr std::string_view names[] = {"coast", "heights", "colours"};
    return names;
}

const HeightImage* partner_in(const Recipe& recipe, PictureUse use) {
    return use == PictureUse::coast     ? recipe.heightmap.get()
           : use == PictureUse::heights ? recipe.coast.get()
                                        : nullptr;
}

Recipe with_picture(Recipe recipe, const PictureImages& images, const PictureChoices& choices) {
    const bool drops_partner = !choices.keeps_partner && partner_in(recipe, choices.use) != nullptr;
    if (choices.use == PictureUse::coast) {
        recipe = with_coast(drops_partner ? with_heightmap(recipe, nullptr) : recipe, images.coast);
        recipe.invert_coast = choices.inverts_coast;
    } else if (choices.use == PictureUse::heights) {
        recipe = with_heightmap_beneath(drops_partner ? with_coast(recipe, nullptr) : recipe,
                                        images.heightmap);
        recipe.height_range = choices.height_range;
    } else {
        recipe = with_colours(recipe, images.colours);
    }
    return choices.bounds ? with_bounds(recipe, choices.use, *choices.bounds) : recipe;
}

Recipe without_picture(const Recipe& recipe, PictureUse use) {
    return with_picture(recipe, {}, {.use = use, .keeps_partner = true});
}

Bounds bounds_in(const Recipe& recipe, PictureUse use) {
    const PlaceSettings place = place_settings(use);
    const double west = recipe.*place.left_edge_deg;
    return (recipe.*place.bounds)
        .value_or(own_bounds(recipe, use).value_or(Bounds{.west = west, .east = west + 360}));
}

bool has_bounds(const Recipe& recipe, PictureUse use) {
    return recipe.*place_settings(use).bounds || own_bounds(recipe, use);
}

Recipe with_bounds(Recipe recipe, PictureUse use, Bounds bounds) {
    const PlaceSettings place = place_settings(use);
    recipe.*place.left_edge_deg = Recipe().*place.left_edge_deg;
    (recipe.*place.bounds).reset();
    if (bounds != bounds_in(recipe, use)) {
        recipe.*place.bounds = bounds;
    }
    return recipe;
}

std::optional<std::string> bounds_problem(Bounds bounds) {
    try {
        validate_bounds(bounds);
        return std::nullopt;
    } catch (const std::invalid_argument&) {
        return bounds.south >= -90 && bounds.south < bounds.north && bounds.north <= 90
                   ? "West and east must be two different longitudes, at most 360° apart."
                   : "South must be less than north, and both from −90 to 90.";
    }
}

} // namespace hexplanet
