#pragma once

#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// The tectonic plates of a generated planet.
inline constexpr int plate_count = 24;

/// What sets one kind of planet apart from another.
struct Traits {
    /// The share of cells at or below 0 m. Unset for a heightmap in metres, which has its own.
    std::optional<double> ocean;
    /// From 0 for one great continent to 1 for scattered islands.
    double fragmentation = 0.35;
    /// Multiplies the height and extent of mountain ranges.
    double mountains = 1;
    /// Multiplies how far rivers wear the land down.
    double erosion = 1;
    /// Added to the Earth's temperatures.
    double warmth_c = 0;
    /// Multiplies the Earth's rain.
    double rainfall = 1;
    double axial_tilt_deg = 23.4;
    /// The number of great land masses; 0 where the seed and the fragmentation decide.
    int continents = 0;
    Pentagons pentagons = Pentagons::any;
    /// How far from the equator the ice of past ages came, to leave fjords and lakes.
    double ice_age_lat_deg = 49;
    /// The number of territories; 0 for none.
    int regions = 0;
    bool has_lakes_and_rivers = true;
};

/// The preset's traits, with the recipe's own settings in their place.
Traits traits_of(const Recipe& recipe);

/// A trait that users may set to any number in a range.
struct Knob {
    std::string_view name;
    std::string_view meaning;
    double least;
    double most;
    std::optional<double> Recipe::*setting;
    double Traits::*trait;
    /// Whether it acts on the land's shape, and so does nothing to a heightmap.
    bool shapes_land;
};

std::span<const Knob> knobs();

/// Whether the heights come from an image, the Earth's included, and not from the seed.
inline bool has_measured_heights(const Recipe& recipe) {
    return recipe.heightmap || recipe.preset == Preset::earth;
}

/// Whether a picture gives the coast, and the seed the land inside it.
inline bool has_coast_alone(const Recipe& recipe) {
    return recipe.coast && !has_measured_heights(recipe);
}

/// Whether the sea is the flat one that was found in the heightmap, as nothing else places it.
bool takes_flat_sea(const Recipe& recipe);

/// Whether a picture says what is land, sea and lake: the user's, or the Earth's at its own sea
/// level.
inline bool has_pictured_coast(const Recipe& recipe) {
    return recipe.coast || (recipe.preset == Preset::earth && !recipe.heightmap && !recipe.ocean);
}

} // namespace hexplanet
