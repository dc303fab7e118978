#include "world/climate/climate.hpp"
#include "world/regions/regions.hpp"
#include "world/terrain/heights.hpp"
#include "world/tiles/colour_map.hpp"
#include "world/tiles/tiling.hpp"
#include "world/water/drain_land.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

Planet generate(const Recipe& recipe, Progress& progress) {
    validate(recipe);
    Planet planet{recipe, Grid(recipe.n, recipe.layout)};
    planet.elevation_m = make_heights(planet.grid, recipe, {progress, 0, 0.45F});
    make_climate(planet, {progress, 0.45F, 0.6F});
    drain_land(planet, {progress, 0.6F, 0.85F});
    planet.region =
        make_regions(planet.grid, recipe.seed, traits_of(recipe).regions, {progress, 0.85F, 0.9F});
    lay_tiles(planet, {progress, 0.9F, 0.95F});
    planet.mapped_colour = map_colours(planet.grid, recipe, {progress, 0.95F, 1});
    planet.obstacles.resize(planet.grid.size());
    planet.repainted.resize(planet.grid.size());
    progress.report(1);
    return planet;
}

Planet generate(const Recipe& recipe) {
    Progress unwatched;
    return generate(recipe, unwatched);
}

} // namespace hexplanet
