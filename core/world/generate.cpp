#include <hexplanet/planet.hpp>

#include "world/heights.hpp"
#include "world/tiling.hpp"

namespace hexplanet {

Planet generate(const Recipe& recipe, Progress& progress) {
    validate(recipe);
    Planet planet{recipe, Grid(recipe.n, recipe.layout)};
    planet.elevation_m = make_heights(planet.grid, recipe, {progress, 0, 0.45F});

    planet.temperature_c.values.assign(planet.grid.size(), 15);
    planet.moisture.values.assign(planet.grid.size(), 128);

    planet.drain.values.resize(planet.grid.size());

    planet.region.values.resize(planet.grid.size());

    lay_tiles(planet, {progress, 0.9F, 1});
    progress.report(1);
    return planet;
}

Planet generate(const Recipe& recipe) {
    Progress unwatched;
    return generate(recipe, unwatched);
}

} // namespace hexplanet
