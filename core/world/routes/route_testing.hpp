// The maps that the tests and the benchmark of routes share.
#pragma once

#include <hexplanet/routes.hpp>

#include <fmt/core.h>

#include <cmath>
#include <random>

namespace hexplanet {

/// Flat dry land whose cells take the costs at random. Tile i has cost i; an infinite one blocks.
inline Planet random_land(int n, const std::vector<double>& costs, std::mt19937& random) {
    std::string tiles;
    for (std::size_t i = 0; i < costs.size(); ++i) {
        tiles +=
            fmt::format(R"({}{{"name": "t{}", "colour": "#888", "cost": {}}})", i > 0 ? "," : "", i,
                        costs[i] < HUGE_VAL ? fmt::format("{}", costs[i]) : "null");
    }
    Recipe recipe;
    recipe.preset = Preset::blank;
    recipe.n = n;
    recipe.tiles = std::make_shared<const TileSet>(
        "costs.json", R"({"themes": [{"name": "all", "tiles": [)" + tiles + "]}]}", nullptr);
    Planet planet = generate(recipe);
    std::ranges::fill(planet.elevation_m.values, 1);
    std::ranges::fill(planet.drain.values, Drain());
    std::ranges::generate(planet.tile_id.values,
                          [&] { return static_cast<TileId>(random() % costs.size()); });
    return planet;
}

} // namespace hexplanet
