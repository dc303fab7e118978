#include "world/terrain/heights.hpp"

#include "world/erosion/eroded_land.hpp"
#include "world/tectonics/isthmuses.hpp"
#include "world/tectonics/passes.hpp"
#include "world/tectonics/pentagons.hpp"
#include "world/terrain/height_image.hpp"
#include "world/terrain/heightmap.hpp"
#include "world/terrain/sea_level.hpp"

namespace hexplanet {
namespace {

/// Where a recipe's heights come from, and what is then done to them.
struct Plan {
    /// Unset, the seed gives the heights.
    std::optional<Heightmap> heightmap;
    /// Unset, the heights are final.
    std::optional<double> ocean;
    Profile profile = Profile::natural;
};

/// The range that takes an image's darkest and brightest pixels to the limits of a layer.
HeightRange stretched_range(const HeightImage& image) {
    const double per_value = HeightImage::white / std::max(image.brightest() - image.darkest(), 1);
    const double black = -32768 - image.darkest() * per_value;
    return {black, black + HeightImage::white * per_value};
}

Plan plan_for(const Recipe& recipe, const Traits& traits) {
    if (recipe.heightmap) {
        const HeightImage& image = *recipe.heightmap;
        const std::optional<HeightRange> range = known_height_range(recipe);
        const Heightmap heightmap{image, range.value_or(stretched_range(image)),
                                  recipe.left_edge_deg};
        if (range) {
            return {heightmap, recipe.ocean, Profile::metres};
        }
        return {heightmap, traits.ocean, Profile::stretched};
    }
    if (recipe.preset == Preset::earth) {
        return {earth_heightmap(), recipe.ocean, Profile::metres};
    }
    if (recipe.preset == Preset::blank) {
        return {std::nullopt, traits.ocean, Profile::level};
    }
    return {std::nullopt, traits.ocean, Profile::natural};
}

} // namespace

void make_heights(Planet& planet, ProgressSlice slice) {
    const Grid& grid = planet.grid;
    Traits traits = traits_of(planet.recipe);
    const Plan plan = plan_for(planet.recipe, traits);
    const ProgressSlice shaping = slice.part(0, 0.95F);
    planet.plate = {};
    if (plan.heightmap) {
        planet.elevation_m = heightmap_heights(grid, *plan.heightmap, shaping);
    } else if (plan.profile == Profile::level && plan.ocean == 0) {
        planet.elevation_m.values.assign(grid.size(),
                                         0); // With no coast, there is no shape to find.
    } else {
        if (plan.profile == Profile::level) {
            traits.erosion = 0; // Only the coast is kept.
        }
        Land land = eroded_land(grid, planet.recipe.seed, traits, shaping);
        planet.elevation_m = std::move(land.root_height);
        if (plan.profile == Profile::natural) {
            planet.plate = std::move(land.plate);
        }
    }
    if (plan.ocean) {
        flood(grid, planet.elevation_m, *plan.ocean, plan.profile, traits.mountains,
              slice.part(0.95F, 1));
    }
    if (traits.continents > 0) {
        join_continents(grid, planet.elevation_m, traits.continents);
    }
    if (plan.profile == Profile::natural) {
        open_passes(grid, planet.elevation_m);
    }
    cover_pentagons(grid, planet.elevation_m, traits.pentagons);
}

} // namespace hexplanet
