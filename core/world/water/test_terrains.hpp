// Small planets to drain, and what must hold of any drainage.
#pragma once

#include "world/generation/stages.hpp"
#include "world/water/drain_land.hpp"

#include <hexplanet/drainage.hpp>

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <utility>

namespace hexplanet::test_terrains {

inline std::vector<Cell> cells_of(const Planet& planet) {
    std::vector<Cell> cells;
    cells.reserve(planet.grid.size());
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        cells.push_back(cell);
    }
    return cells;
}

/// A mild, wet planet with no drainage yet.
inline Planet terrain(int n, const std::function<int(const Grid&, Cell)>& height_m) {
    Recipe recipe;
    recipe.n = n;
    Planet planet{recipe, Grid(n)};
    for (const Cell cell : cells_of(planet)) {
        planet.elevation_m.values.push_back(static_cast<std::int16_t>(height_m(planet.grid, cell)));
    }
    planet.temperature_c.values.assign(planet.grid.size(), 15);
    planet.moisture.values.assign(planet.grid.size(), 200);
    return planet;
}

inline Planet rough(int n, int lowest_m, int highest_m, unsigned seed) {
    std::mt19937 random(seed);
    return terrain(n, [&](const Grid&, Cell) {
        return lowest_m + static_cast<int>(random() % (highest_m - lowest_m + 1));
    });
}

/// Rings of these heights round the north pole, then a slope down to a southern sea.
inline Planet bowl(const std::vector<int>& rings_m) {
    return terrain(48, [&](const Grid& grid, Cell cell) {
        const int ring = grid.distance(cell, grid.north_pole());
        return ring < std::ssize(rings_m) ? rings_m[ring] : 100 - ring;
    });
}

inline Planet drained(Planet planet, bool silted,
                      std::span<const std::vector<Cell>> channels = {}) {
    Progress progress;
    if (silted) {
        drain_land(planet, {progress});
        return planet;
    }
    Drainage drainage = find_drainage(planet, progress, channels);
    planet.drain = std::move(drainage.drain);
    planet.lake_levels_m = std::move(drainage.lake_levels_m);
    return planet;
}

inline Planet generated(Preset preset, int n) {
    Recipe recipe;
    recipe.preset = preset;
    recipe.n = n;
    return generate(recipe);
}

/// The highest ground on the way from a cell to where its water ends, or -1 for a loop.
inline int highest_on_way_m(const Planet& planet, Cell cell) {
    int highest_m = std::max<int>(planet.elevation_m[cell], 0);
    for (std::size_t steps = 0; steps < planet.grid.size(); ++steps) {
        const std::optional<Cell> next = planet.flows_to(cell);
        if (!next) {
            return highest_m;
        }
        cell = *next;
        highest_m = std::max<int>(highest_m, planet.elevation_m[cell]);
    }
    return -1;
}

inline Cell mouth_of(const Planet& planet, Cell cell) {
    while (const std::optional<Cell> next = planet.flows_to(cell)) {
        cell = *next;
    }
    return cell;
}

inline void expect_sound(const Planet& planet) {
    const int lowest_m = std::ranges::min(planet.elevation_m.values);
    int land_ends = 0;
    std::vector<int> lake_exits(planet.lake_levels_m.size());
    for (const Cell cell : cells_of(planet)) {
        const Drain drain = planet.drain[cell];
        const std::optional<Cell> next = planet.flows_to(cell);
        if (planet.is_sea(cell) || (!next && !drain.is_lake())) {
            ASSERT_EQ(drain, Drain()) << cell.id;
            ASSERT_TRUE(planet.is_sea(cell) || planet.elevation_m[cell] == lowest_m) << cell.id;
            land_ends += planet.is_sea(cell) ? 0 : 1;
            continue;
        }
        ASSERT_GT(highest_on_way_m(planet, cell), 0) << cell.id;
        if (drain.is_lake()) {
            const int level_m = planet.lake_levels_m.at(drain.lake());
            // Only a lake with no outlet may lie flat on the ground.
            ASSERT_TRUE(
                planet.elevation_m[cell] < level_m ||
                (planet.elevation_m[cell] == level_m && planet.is_lake(mouth_of(planet, cell))))
                << cell.id;
            for (const Cell shore : planet.grid.neighbours(cell)) {
                ASSERT_GE(planet.level_m(shore), level_m) << cell.id;
            }
            lake_exits[drain.lake()] +=
                next && planet.is_lake(*next) && planet.drain[*next].lake() == drain.lake() ? 0 : 1;
        } else if (!planet.is_lake(*next) && planet.flows_to(*next)) {
            ASSERT_GE(planet.drain[*next].river(), drain.river()) << cell.id;
        }
    }
    EXPECT_EQ(land_ends, lowest_m > 0 ? 1 : 0);
    EXPECT_EQ(lake_exits, std::vector(lake_exits.size(), 1));
}

} // namespace hexplanet::test_terrains
