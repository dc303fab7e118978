// A caravan finds the cheapest way from Paris to Beijing, and again once the Urals are closed.
#include <hexplanet/routes.hpp>
#include <hexplanet/world.hpp>

#include <iostream>

using namespace hexplanet;

int main() {
    Recipe recipe;
    recipe.n = 64;
    recipe.preset = Preset::earth;
    World world(generate(recipe));
    const Grid& grid = world.planet().grid;

    RouteSolver solver(grid);
    const auto report = [&] {
        const auto route = solver.route(world.planet(), grid.cell_at(LatLon{48.86, 2.35}),
                                        grid.cell_at(LatLon{39.9, 116.4}));
        std::cout << "The journey costs " << route.value().cost << '\n';
    };
    report();
    world.paint({Brush::Kind::block},
                grid.line(grid.cell_at(LatLon{72, 60}), grid.cell_at(LatLon{40, 60})));
    report();
}
