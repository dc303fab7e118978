#pragma once

#include <hexplanet/drain.hpp>
#include <hexplanet/grid.hpp>
#include <hexplanet/koppen.hpp>
#include <hexplanet/progress.hpp>
#include <hexplanet/recipe.hpp>
#include <hexplanet/tile_set.hpp>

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

/// A cell that silt raised, and its height before that.
struct Silting {
    Cell cell;
    std::int16_t former_m = 0;
};

/// All that the layers of climate hold for one cell.
struct CellClimate {
    std::int8_t temperature_c = 0;
    std::int8_t summer_c = 0;
    std::int8_t winter_c = 0;
    std::uint8_t moisture = 0;
    std::uint16_t rain_mm = 0;
    Koppen koppen = Koppen::af;
    Cover cover;

    /// A planet saved before seasons leaves their four members as above: a rainforest with no rain.
    bool has_seasons() const { return rain_mm > 0 || koppen != Koppen::af; }
    friend bool operator==(const CellClimate&, const CellClimate&) = default;
};

/// What a recipe gives: a grid, and layers of data on it, about fifteen bytes a cell in all.
struct Planet {
    Recipe recipe;
    Grid grid;
    /// Whole metres above sea level; 0 m is sea. Under a lake, the height of its bed.
    CellArray<std::int16_t> elevation_m{};
    /// The yearly mean.
    CellArray<std::int8_t> temperature_c{};
    /// From 0 in the driest desert to 255 in the wettest forest.
    CellArray<std::uint8_t> moisture{};
    CellArray<Drain> drain{};
    /// The surface of each lake that `drain` names.
    std::vector<std::int16_t> lake_levels_m{};
    /// Counted from 0. A planet without territories is all region 0.
    CellArray<std::uint8_t> region{};
    /// An index into `tile_set`.
    CellArray<TileId> tile_id{};
    std::shared_ptr<const TileSet> tile_set{};
    /// By id. Generation places none; edits do.
    std::vector<bool> obstacles{};
    /// From the recipe's colour map; empty without one.
    CellArray<Colour> mapped_colour{};
    /// By id: where edits have given a cell another tile, which then shows through the colour map.
    std::vector<bool> repainted{};
    /// Of the warmest and the coldest month. These four are empty on a planet saved before seasons.
    CellArray<std::int8_t> summer_c{};
    CellArray<std::int8_t> winter_c{};
    /// In a year.
    CellArray<std::uint16_t> rain_mm{};
    /// Under water, the class that land there would have.
    CellArray<Koppen> koppen{};
    CellArray<Cover> cover{};
    /// The tectonic plate, counted from 0. Empty where the heights are measured, on the preset
    /// `blank`, and on a planet saved without plates.
    CellArray<std::uint8_t> plate{};
    /// Undone, these give the heights that the water found. Null on a planet
    /// that was opened.
    std::shared_ptr<const std::vector<Silting>> silt{};
    /// So many of the first lakes are from a picture of the coast. 0 on a planet that was opened.
    std::size_t pictured_lakes = 0;

    bool is_sea(Cell cell) const { return elevation_m[cell] <= 0; }
    bool is_lake(Cell cell) const { return drain[cell].is_lake(); }
    bool is_water(Cell cell) const { return is_sea(cell) || is_lake(cell); }
    /// The height of what is seen: the land, or the water's surface. Never negative.
    int level_m(Cell cell) const {
        return is_lake(cell) ? lake_levels_m[drain[cell].lake()]
                             : std::max<int>(elevation_m[cell], 0);
    }
    bool has_obstacle(Cell cell) const { return obstacles[cell.id]; }
    /// The colour map's colour, if there is one, or else the tile's.
    Colour colour(Cell cell) const {
        return has_mapped_colour(cell) ? mapped_colour[cell] : tile(cell).colour;
    }
    bool has_mapped_colour(Cell cell) const {
        return !mapped_colour.values.empty() && !repainted[cell.id];
    }
    Biome biome(Cell cell) const {
        return biome_of(
            {elevation_m[cell], temperature_c[cell], moisture[cell], cover[cell], is_lake(cell)});
    }
    CellClimate climate(Cell cell) const {
        if (koppen.values.empty()) {
            return {.temperature_c = temperature_c[cell],
                    .moisture = moisture[cell],
                    .cover = cover[cell]};
        }
        return {temperature_c[cell], summer_c[cell], winter_c[cell], moisture[cell],
                rain_mm[cell],       koppen[cell],   cover[cell]};
    }
    /// Layers that the planet lacks stay empty.
    void set_climate(Cell cell, CellClimate climate);
    /// Of walking into a cell; nothing where it is blocked, as all water is.
    std::optional<double> cost(Cell cell) const {
        return is_water(cell) || has_obstacle(cell) ? std::nullopt : tile(cell).cost;
    }
    const Tile& tile(Cell cell) const { return tile_set->tiles()[tile_id[cell]]; }
    /// The neighbour that a cell drains into; nothing for the sea, a dry planet's lowest cell, and
    /// one cell of a lake with no outlet.
    std::optional<Cell> flows_to(Cell cell) const {
        const std::optional<int> edge = drain[cell].edge();
        return edge ? std::optional(grid.neighbours(cell)[*edge]) : std::nullopt;
    }
};

/// Throws as validate() does, and Cancelled.
Planet generate(const Recipe& recipe, Progress& progress);
Planet generate(const Recipe& recipe);

/// The share of cells at or below 0 m.
double ocean_share(const Planet& planet);

/// A hash of the grid and all that its cells hold and show, the same on every machine.
std::uint64_t planet_hash(const Planet& planet);

} // namespace hexplanet
