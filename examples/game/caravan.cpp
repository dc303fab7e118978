// A caravan finds the cheapest way from Paris to Beijing, and again once the Urals are closed.
// `caravan IN.planet OUT.planet` opens a planet in place of the Earth, and saves it with the wall.
#include <hexplanet/planet_file.hpp>
#include <hexplanet/routes.hpp>
#include <hexplanet/world.hpp>

#include <iostream>

using namespace hexplanet;

int main(int argc, char** argv) try {
    Recipe recipe;
    recipe.n = 64;
    recipe.preset = Preset::earth;
    World world = argc > 1 ? open_world(argv[1]) : World(generate(recipe));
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
    if (argc > 2) {
        save_world(world, argv[2]);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
