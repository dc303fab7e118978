#pragma once

#include <hexplanet/grid.hpp>
#include <hexplanet/progress.hpp>
#include <hexplanet/recipe.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hexplanet {

/// One value for each cell of a grid.
template <class T>
struct CellArray {
    std::vector<T> values;

    T& operator[](Cell cell) { return values[cell.id]; }
    const T& operator[](Cell cell) const { return values[cell.id]; }
};

/// What a recipe gives: a grid, and layers of data on it.
struct Planet {
    Recipe recipe;
    Grid grid;
    /// Whole metres above sea level; 0 m is sea.
    CellArray<std::int16_t> elevation_m;

    bool is_water(Cell cell) const { return elevation_m[cell] <= 0; }
    /// The height of what is seen: the land, or the water's surface. Never negative.
    int level_m(Cell cell) const { return std::max<int>(elevation_m[cell], 0); }
};

/// Throws std::invalid_argument for a recipe out of range, and Cancelled.
Planet generate(const Recipe& recipe, Progress& progress);
Planet generate(const Recipe& recipe);

/// The share of cells at or below 0 m.
double ocean_share(const Planet& planet);

/// A hash of the grid and all cell data, the same on every machine.
std::uint64_t planet_hash(const Planet& planet);

} // namespace hexplanet
