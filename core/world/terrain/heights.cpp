#include "world/terrain/heights.hpp"

#include "world/erosion/eroded_land.hpp"
#include "world/tectonics/isthmuses.hpp"
#include "world/tectonics/passes.hpp"
#include "world/tectonics/pentagons.hpp"
#include "world/terrain/flat_sea.hpp"
#include "world/terrain/height_image.hpp"
#include "world/terrain/heightmap.hpp"
#include "world/terrain/hinterland.hpp"
#include "world/terrain/sea_level.hpp"
#include "world/water/silting.hpp"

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

/// The range that takes the land above a flat sea from 1 m to the highest peak.
HeightRange range_of_land(const HeightImage& image) {
    const double per_value = (peak_m - 1.0) / std::max(image.brightest() - image.lowest_land(), 1);
    const double black = 1 - image.lowest_land() * per_value;
    return {black, black + HeightImage::white * per_value};
}

Plan heightmap_plan(const Recipe& recipe, const Traits& traits) {
    const HeightImage& image = *recipe.heightmap;
    const std::optional<HeightRange> range = known_height_range(recipe);
    Heightmap heightmap{.image = image,
                        .range = range.value_or(stretched_range(image)),
                        .extent = image.extent(recipe.bounds, recipe.left_edge_deg),
                        .is_final = !traits.ocean};
    if (image.has_voids()) {
        heightmap.sea_grey = 0;
    }
    if (takes_flat_sea(recipe)) {
        heightmap.range = range_of_land(image);
        heightmap.sea_grey = image.sea().value().grey;
    }
    return {heightmap, traits.ocean, range ? Profile::metres : Profile::stretched};
}

Plan plan_for(const Recipe& recipe, const Traits& traits) {
    if (recipe.heightmap) {
        return heightmap_plan(recipe, traits);
    }
    if (recipe.preset == Preset::earth) {
        return {earth_heightmap(), recipe.ocean, Profile::metres};
    }
    if (recipe.preset == Preset::blank) {
        return {std::nullopt, traits.ocean, Profile::level};
    }
    return {std::nullopt, traits.ocean, Profile::natural};
}

/// For any recipe but one whose land is generated inside a pictured coast.
void make_own_heights(Planet& planet, ProgressSlice slice) {
    const Grid& grid = planet.grid;
    Traits traits = traits_of(planet.recipe);
    const Plan plan = plan_for(planet.recipe, traits);
    const ProgressSlice shaping = slice.part(0, 0.95F);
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
    if (plan.heightmap && !plan.heightmap->extent.is_whole()) {
        sink_beyond(plan.heightmap->extent, grid, planet.elevation_m, slice.part(1, 1));
    }
    if (takes_flat_sea(planet.recipe)) {
        deepen_flat_sea(grid, planet.elevation_m, slice.progress);
    }
    if (traits.continents > 0) {
        join_continents(grid, planet.elevation_m, traits.continents);
    }
    cover_pentagons(grid, planet.elevation_m, traits.pentagons);
    if (plan.profile == Profile::natural) {
        open_passes(grid, planet.elevation_m,
                    traits.pentagons == Pentagons::mountain ? cells_under_pentagons(grid)
                                                            : std::vector<Cell>());
    }
}

void make_heights_inside(const PicturedCoast& coast, Planet& planet, ProgressSlice slice) {
    const Grid& grid = planet.grid;
    Land land = eroded_hinterland(grid, planet.recipe, coast, slice.part(0, 0.8F));
    planet.elevation_m = std::move(land.root_height);
    const auto sea_cells =
        std::ranges::count_if(planet.elevation_m.values, [](int height) { return height <= 0; });
    const bool is_level = planet.recipe.preset == Preset::blank;
    flood(grid, planet.elevation_m,
          static_cast<double>(sea_cells) / static_cast<double>(grid.size()),
          is_level ? Profile::level : Profile::natural, traits_of(planet.recipe).mountains,
          slice.part(0.8F, 0.85F));
    if (!is_level) {
        planet.plate = std::move(land.plate);
        open_passes(grid, planet.elevation_m, {});
        // Before the picture's lakes are dug, so that each has an outlet at its level.
        silt_up_all(grid, planet.elevation_m, slice.part(0.85F, 1));
    }
}

} // namespace

void make_heights(Planet& planet, ProgressSlice slice) {
    planet.plate = {};
    if (!has_pictured_coast(planet.recipe)) {
        make_own_heights(planet, slice);
        return;
    }
    const PicturedCoast coast(planet.recipe, planet.grid, slice.part(0, 0.15F));
    if (has_measured_heights(planet.recipe)) {
        make_own_heights(planet, slice.part(0.15F, 1));
    } else {
        make_heights_inside(coast, planet, slice.part(0.15F, 1));
    }
    coast.lay(planet);
}

} // namespace hexplanet
