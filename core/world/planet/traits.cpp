#include "world/planet/traits.hpp"

#include "world/terrain/height_image.hpp"

namespace hexplanet {
namespace {

Traits traits_of(Preset preset) {
    switch (preset) {
    case Preset::islands:
        return {.ocean = 0.82,
                .fragmentation = 0.95,
                .mountains = 0.7,
                .warmth_c = 5,
                .rainfall = 1.2,
                .ice_age_lat_deg = 56};
    case Preset::desert:
        return {.ocean = 0.1,
                .fragmentation = 0.3,
                .mountains = 1.1,
                .warmth_c = 13,
                .rainfall = 0.4,
                .ice_age_lat_deg = 90};
    case Preset::ice:
        return {.ocean = 0.55,
                .fragmentation = 0.45,
                .mountains = 1.2,
                .warmth_c = -21,
                .rainfall = 1,
                .ice_age_lat_deg = 15};
    case Preset::regions:
        return {.ocean = 0, .fragmentation = 0.6, .mountains = 0.6, .regions = 4};
    case Preset::earth:
        return {.ocean = std::nullopt};
    case Preset::blank:
        return {.ocean = 0};
    case Preset::terra:
        break;
    }
    return {.ocean = 0.65, .rainfall = 1.2};
}

/// The share of sea for a heightmap with no range: the usual one within it, and all beyond.
double ocean_around(const Recipe& recipe, double usual) {
    const Extent extent = recipe.heightmap->extent(recipe.bounds, recipe.left_edge_deg);
    return extent.is_whole() ? usual : 1 - (1 - usual) * extent.share_of_globe();
}

} // namespace

bool takes_flat_sea(const Recipe& recipe) {
    return recipe.heightmap && recipe.heightmap->has_flat_sea() && !known_height_range(recipe) &&
           !recipe.ocean;
}

Traits traits_of(const Recipe& recipe) {
    Traits traits = traits_of(recipe.preset);
    const bool dry_preset = traits.ocean == 0;
    if (recipe.heightmap) {
        const double usual = traits.ocean.value_or(*traits_of(Preset::terra).ocean);
        traits.ocean = known_height_range(recipe) || takes_flat_sea(recipe)
                           ? std::nullopt
                           : std::optional(ocean_around(recipe, usual));
    }
    if (recipe.ocean) {
        traits.ocean = recipe.ocean;
    }
    const double own_fragmentation = traits.fragmentation;
    for (const Knob& knob : knobs()) {
        traits.*knob.trait = (recipe.*knob.setting).value_or(traits.*knob.trait);
    }
    if (recipe.continents) {
        traits.continents = *recipe.continents;
        traits.fragmentation = own_fragmentation;
    }
    traits.pentagons = recipe.pentagons;
    traits.regions = recipe.regions.value_or(traits.regions);
    traits.has_lakes_and_rivers = !dry_preset || recipe.ocean > 0;
    if (has_coast_alone(recipe)) {
        // The picture says where the land is; these only make the plates beneath it.
        traits.ocean = traits_of(Preset::terra).ocean;
        traits.fragmentation = own_fragmentation;
        traits.has_lakes_and_rivers = true;
        if (recipe.preset == Preset::blank) {
            traits.mountains = 1;
            traits.erosion = 0;
        }
    }
    return traits;
}

std::span<const Knob> knobs() {
    static constexpr Knob all[] = {
        {"fragments", "From 0 for one great continent to 1 for scattered islands", 0, 1,
         &Recipe::fragmentation, &Traits::fragmentation, true},
        {"mountains", "Multiplies the mountain ranges", 0, 2, &Recipe::mountains,
         &Traits::mountains, true},
        {"erosion", "Multiplies how far rivers wear the land down", 0, 2, &Recipe::erosion,
         &Traits::erosion, true},
        {"warmth", "Degrees Celsius above the Earth's temperatures", -40, 30, &Recipe::warmth_c,
         &Traits::warmth_c, false},
        {"rainfall", "Multiplies the Earth's rain", 0, 2, &Recipe::rainfall, &Traits::rainfall,
         false},
        {"axial-tilt", "Degrees that the axis leans, which makes the seasons", 0, 60,
         &Recipe::axial_tilt_deg, &Traits::axial_tilt_deg, false},
    };
    return all;
}

} // namespace hexplanet
