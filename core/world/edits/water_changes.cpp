#include "world/edits/water_changes.hpp"

#include "world/edits/painted_water.hpp"
#include "world/water/drain_land.hpp"
#include "world/water/lake_levels.hpp"

#include <hexplanet/drainage.hpp>

namespace hexplanet {
namespace {

struct Basins {
    std::vector<Cell> cells;
    std::vector<bool> holds;
};

/// The land that water links to a reshaped cell, as generated or as it flows now. No flow of
/// either kind leaves it, so it can take the new drainage while the rest keeps the old.
Basins touched_basins(const EditedPlanet& edited, const Planet& planet,
                      std::span<const Cell> reshaped, const Drainage& now, Progress& progress) {
    Basins basins{{}, std::vector<bool>(planet.grid.size())};
    const auto add = [&](Cell cell) {
        if (!basins.holds[cell.id] &&
            (!planet.is_sea(cell) || edited.memory(cell).elevation_m > 0)) {
            basins.holds[cell.id] = true;
            basins.cells.push_back(cell);
        }
    };
    const auto flows = [&](Cell from, Cell to) {
        const Around<Cell> around = planet.grid.neighbours(from);
        return std::ranges::any_of(
            std::array{now.drain[from].edge(), edited.memory(from).drain.edge()},
            [&](std::optional<int> edge) { return edge && around[*edge] == to; });
    };
    for (const Cell cell : reshaped) {
        add(cell);
        std::ranges::for_each(planet.grid.neighbours(cell), add);
    }
    for (std::size_t k = 0; k < basins.cells.size(); ++k) {
        progress.check();
        const Cell cell = basins.cells[k];
        for (const Cell next : planet.grid.neighbours(cell)) {
            if (!basins.holds[next.id] && (flows(cell, next) || flows(next, cell))) {
                add(next);
            }
        }
    }
    return basins;
}

/// A cell under painted water.
struct Flooded {
    Cell cell;
    std::int16_t bed_m;
    /// Nothing for the sea.
    std::optional<int> lake;
};

/// In id order.
std::vector<Flooded> flood(const EditedPlanet& edited, LakeLevels& levels, Progress& progress) {
    std::vector<Cell> painted;
    edited.for_each_remembered(progress, [&](Cell cell, const CellMemory& was) {
        if (was.is_given_water() && was.ground_m > 0) {
            painted.push_back(cell);
        }
    });
    // No climate keeps a picture's lakes full, so they hold water as painted ones do.
    if (const Planet& planet = edited.planet(); has_pictured_lakes(planet)) {
        for (Cell cell; planet.grid.contains(cell); ++cell.id) {
            if (edited.memory(cell).drain.is_lake()) {
                painted.push_back(cell);
            }
        }
    }
    const Surfaces surfaces = find_surfaces(edited, painted, progress);
    std::vector<std::pair<Cell, std::int16_t>> in_order(surfaces.begin(), surfaces.end());
    std::ranges::sort(in_order);

    std::vector<Flooded> flooded;
    for (const auto& [cell, surface_m] : in_order) {
        const CellMemory was = edited.memory(cell);
        if (was.must_be(Medium::water) || was.bed_m() < surface_m) {
            const auto lake =
                surface_m > 0 ? std::optional(levels.nearest_number(surface_m)) : std::nullopt;
            const std::int16_t level_m = lake ? levels.all_m()[*lake] : surface_m;
            flooded.push_back(
                {cell, was.bed_m() < level_m ? was.ground_m : bed_under(level_m, was.ground_m),
                 lake});
        }
    }
    return flooded;
}

/// The planet as water finds it: with its beds dug, and before any shore is lifted. That takes a
/// copy only where the planet is not so already.
const Planet& with_beds(const EditedPlanet& edited, std::span<const Flooded> flooded,
                        std::optional<Planet>& copy, Progress& progress) {
    const Planet& planet = edited.planet();
    const auto set = [&](Cell cell, std::int16_t elevation_m) {
        // Drainage would keep the lakes of a pictured planet that it was given whole.
        if (!copy && (elevation_m != planet.elevation_m[cell] || has_pictured_lakes(planet))) {
            copy = {planet.recipe, planet.grid, planet.elevation_m, planet.temperature_c,
                    planet.moisture};
            copy->koppen = planet.koppen;
        }
        if (copy) {
            copy->elevation_m[cell] = elevation_m;
        }
    };
    edited.for_each_remembered(progress,
                               [&](Cell cell, const CellMemory& was) { set(cell, was.ground_m); });
    for (const Flooded& one : flooded) {
        set(one.cell, one.bed_m);
    }
    return copy ? *copy : planet;
}

} // namespace

WaterChanges find_water_changes(const EditedPlanet& edited, Progress& progress) {
    LakeLevels levels(edited.generated_lake_levels_m());
    const std::vector<Flooded> flooded = flood(edited, levels, progress);
    std::optional<Planet> copy;
    const Planet& dug = with_beds(edited, flooded, copy, progress);

    std::vector<Cell> reshaped;
    edited.for_each_remembered(progress, [&](Cell cell, const CellMemory& was) {
        if (dug.elevation_m[cell] != was.elevation_m) {
            reshaped.push_back(cell);
        }
    });
    const Drainage now = reshaped.empty() ? Drainage() : find_drainage(dug, progress);
    const Basins basins = touched_basins(edited, dug, reshaped, now, progress);

    const auto drain_of = [&](Cell cell) {
        if (!basins.holds[cell.id]) {
            return edited.memory(cell).drain;
        }
        const Drain drain = now.drain[cell];
        if (!drain.is_lake()) {
            return drain;
        }
        const std::optional<int> lake = levels.number(now.lake_levels_m[drain.lake()]);
        return lake ? drain.with_lake(*lake) : drain.with_river(0);
    };

    WaterChanges result;
    const Planet& planet = edited.planet();
    std::vector<bool> is_given(planet.grid.size());
    const auto give = [&](Cell cell, std::optional<int> painted_lake) {
        if (is_given[cell.id]) {
            return;
        }
        is_given[cell.id] = true;
        const CellMemory was = edited.memory(cell);
        std::int16_t elevation_m = dug.elevation_m[cell];
        Drain drain = drain_of(cell);
        const int level_m = drain.is_lake() ? levels.all_m()[drain.lake()] : 0;
        if (painted_lake && level_m < levels.all_m()[*painted_lake]) {
            drain = drain.with_lake(*painted_lake);
        } else if (drain.is_lake() && was.must_be(Medium::land)) {
            elevation_m = clamped_m(level_m);
            drain = drain.with_river(0);
        }
        if (elevation_m != was.ground_m) {
            result.shores.push_back({cell, elevation_m});
        }
        // A new lake may keep its number and change its level.
        if (drain != planet.drain[cell] || elevation_m != planet.elevation_m[cell] ||
            (drain.is_lake() && drain.lake() >= std::ssize(edited.generated_lake_levels_m()))) {
            result.changes.push_back({cell, drain, edited.tile_with(cell, elevation_m, drain)});
        }
    };
    for (const Flooded& one : flooded) {
        give(one.cell, one.lake);
    }
    for (const Cell cell : basins.cells) {
        progress.check();
        give(cell, std::nullopt);
    }
    edited.for_each_remembered(progress, [&](Cell cell, const CellMemory&) { give(cell, {}); });
    result.lake_levels_m = levels.all_m();
    return result;
}

} // namespace hexplanet
