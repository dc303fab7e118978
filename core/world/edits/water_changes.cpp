#include "world/edits/water_changes.hpp"

#include "base/system/large_memory.hpp"
#include "world/climate/climate_change.hpp"
#include "world/edits/painted_water.hpp"
#include "world/planet/traits.hpp"
#include "world/water/drain_land.hpp"
#include "world/water/lake_levels.hpp"

#include <hexplanet/drainage.hpp>

#include <tbb/parallel_for.h>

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

std::vector<Lake> lakes_of(std::span<const Flooded> flooded, const LakeLevels& levels) {
    std::vector<Lake> lakes;
    for (const std::int16_t level_m : levels.all_m()) {
        lakes.push_back({level_m, {}});
    }
    for (const Flooded& one : flooded) {
        if (one.lake) {
            lakes[*one.lake].cells.push_back(one.cell);
        }
    }
    return lakes;
}

/// How far a cell's water had to climb on the generated planet.
int generated_depth_m(const EditedPlanet& edited, Cell floor) {
    const int floor_m = edited.memory(floor).elevation_m;
    int sill_m = floor_m;
    for (Cell cell = floor; const std::optional<int> edge = edited.memory(cell).drain.edge();) {
        cell = edited.planet().grid.neighbours(cell)[*edge];
        sill_m = std::max<int>(sill_m, edited.memory(cell).elevation_m);
    }
    return sill_m - floor_m;
}

Ponds::Origin origin_of(const EditedPlanet& edited, Hollow hollow, int depth_m) {
    const auto is_newly_edited = [&](Cell cell) {
        const CellMemory was = edited.memory(cell);
        return was.is_shaped_land() || (was.has_painted_height && !was.keeps_climate);
    };
    const Planet& planet = edited.planet();
    if (!planet.climate(hollow.floor).has_seasons() && !is_newly_edited(hollow.floor) &&
        !is_newly_edited(hollow.sill)) {
        return Ponds::Origin::earlier_release;
    }
    // Silt leaves no dry hollow on land from a seed.
    const bool was_there = has_measured_heights(planet.recipe) &&
                           depth_m < generated_depth_m(edited, hollow.floor) + least_lake_depth_m;
    return was_there ? Ponds::Origin::nature : Ponds::Origin::edits;
}

std::vector<WaterChanges::Weather> new_climates(const EditedPlanet& edited, const Planet& dug,
                                                Progress& progress) {
    std::vector<Reshaped> reshaped;
    edited.for_each_remembered(progress, [&](Cell cell, const CellMemory& was) {
        const std::int16_t now_m = was.keeps_climate ? was.shaped_m : dug.elevation_m[cell];
        // The air knows nothing of the sea's depth.
        if (now_m != was.elevation_m && std::max(now_m, was.elevation_m) > 0) {
            reshaped.push_back({cell, was.elevation_m, now_m});
        }
    });
    std::vector<WaterChanges::Weather> climates;
    for (const auto& [cell, climate] : climate_changes(
             edited.planet(), [&](Cell at) { return edited.memory(at).elevation_m; },
             [&](Cell at) { return edited.generated_climate(at); }, reshaped, progress)) {
        climates.push_back({cell, climate});
    }
    return climates;
}

/// The planet as water finds it: with its beds dug, and before any shore is lifted. It has only the
/// layers that drainage reads.
Planet with_beds(const EditedPlanet& edited, std::span<const Flooded> flooded, Progress& progress) {
    const Planet& planet = edited.planet();
    Planet dug{planet.recipe,
               planet.grid,
               {large_copy(planet.elevation_m.values)},
               {large_copy(planet.temperature_c.values)},
               {large_copy(planet.moisture.values)}};
    if (has_pictured_lakes(planet)) {
        dug.koppen = planet.koppen;
    }
    edited.for_each_remembered(
        progress, [&](Cell cell, const CellMemory& was) { dug.elevation_m[cell] = was.ground_m; });
    for (const Flooded& one : flooded) {
        dug.elevation_m[one.cell] = one.bed_m;
    }
    return dug;
}

/// Replaces the climate of the last settling.
void change_climate(Planet& dug, const EditedPlanet& edited,
                    std::span<const WaterChanges::Weather> climates) {
    const auto set = [&](Cell cell, const CellClimate& climate) {
        dug.temperature_c[cell] = climate.temperature_c;
        dug.moisture[cell] = climate.moisture;
    };
    edited.for_each_new_climate([&](Cell cell) { set(cell, edited.generated_climate(cell)); });
    for (const auto& [cell, climate] : climates) {
        set(cell, climate);
    }
}

/// The cells whose water may now go elsewhere, or be more or less.
std::vector<Cell> disturbed_cells(const EditedPlanet& edited, const Planet& dug,
                                  std::span<const WaterChanges::Weather> climates,
                                  std::span<const std::vector<Cell>> channels, Progress& progress) {
    // Less would hardly show, and is not worth redrawing a basin's rivers for.
    constexpr int least_moisture_change = 12;
    std::vector<Cell> cells;
    edited.for_each_remembered(progress, [&](Cell cell, const CellMemory& was) {
        if (dug.elevation_m[cell] != was.elevation_m &&
            std::max(dug.elevation_m[cell], was.elevation_m) > 0) {
            cells.push_back(cell);
        }
    });
    for (const auto& [cell, climate] : climates) {
        if (!dug.is_sea(cell) &&
            std::abs(climate.moisture - edited.generated_climate(cell).moisture) >=
                least_moisture_change) {
            cells.push_back(cell);
        }
    }
    for (const std::vector<Cell>& channel : channels) {
        cells.insert(cells.end(), channel.begin(), channel.end());
    }
    return cells;
}

/// The row for a cell, if there is one. `rows` are in id order, and lose those before it.
template <class Row>
const Row* advance_to(Cell cell, std::span<const Row>& rows) {
    while (!rows.empty() && rows[0].cell < cell) {
        rows = rows.subspan(1);
    }
    return !rows.empty() && rows[0].cell == cell ? rows.data() : nullptr;
}

template <class Row>
std::span<const Row> rows_in(CellRun run, const std::vector<Row>& rows) {
    const auto from = [&](Cell cell) {
        return std::ranges::lower_bound(rows, cell, {}, &Row::cell);
    };
    return {from(run.first), from(Cell{run.first.id + run.count})};
}

/// What is known once the water has found its way.
struct Settling {
    const EditedPlanet& edited;
    const Planet& dug;
    const Drainage& now;
    const Basins& basins;
    const std::vector<Flooded>& flooded;
    const std::vector<WaterChanges::Weather>& climates;
    const std::vector<std::int16_t>& lake_levels_m;
    /// For each lake of `now` in the basins, its number among the planet's, if there is room.
    const std::vector<std::optional<int>>& lake_numbers;

    Drain drain_of(Cell cell) const {
        if (!basins.holds[cell.id]) {
            return edited.memory(cell).drain;
        }
        const Drain drain = now.drain[cell];
        if (!drain.is_lake()) {
            return drain;
        }
        const std::optional<int> lake = lake_numbers[drain.lake()];
        return lake ? drain.with_lake(*lake) : drain.with_river(0);
    }

    void add_cell(Cell cell, std::optional<int> painted_lake, const CellClimate& climate,
                  WaterChanges& result) const {
        const Planet& planet = edited.planet();
        const CellMemory was = edited.memory(cell);
        std::int16_t elevation_m = dug.elevation_m[cell];
        Drain drain = drain_of(cell);
        const int level_m = drain.is_lake() ? lake_levels_m[drain.lake()] : 0;
        if (painted_lake && level_m < lake_levels_m[*painted_lake]) {
            drain = drain.with_lake(*painted_lake);
        } else if (drain.is_lake() && was.must_be(Medium::land)) {
            elevation_m = clamped_m(level_m);
            drain = drain.with_river(0);
        }
        if (elevation_m != was.ground_m) {
            result.shores.push_back({cell, elevation_m});
        }
        const TileId tile = edited.tile_with(cell, elevation_m, drain, climate);
        // A new lake may keep its number and change its level.
        if (drain != planet.drain[cell] || elevation_m != planet.elevation_m[cell] ||
            tile != planet.tile_id[cell] ||
            (drain.is_lake() && drain.lake() >= std::ssize(edited.generated_lake_levels_m()))) {
            result.changes.push_back({cell, drain, tile});
        }
    }

    /// Only the changes and the shores.
    WaterChanges changes_in(CellRun run) const {
        WaterChanges result;
        std::span<const Flooded> waters = rows_in(run, flooded);
        std::span<const WaterChanges::Weather> weathers = rows_in(run, climates);
        run.for_each([&](Cell cell) {
            const Flooded* water = advance_to(cell, waters);
            const WaterChanges::Weather* weather = advance_to(cell, weathers);
            if (water != nullptr || weather != nullptr || basins.holds[cell.id] ||
                edited.may_differ(cell)) {
                add_cell(cell, water != nullptr ? water->lake : std::nullopt,
                         weather != nullptr ? weather->climate : edited.generated_climate(cell),
                         result);
            }
        });
        return result;
    }
};

} // namespace

WaterChanges find_water_changes(const EditedPlanet& edited,
                                std::span<const std::vector<Cell>> channels, Progress& progress) {
    LakeLevels levels(edited.generated_lake_levels_m());
    const std::vector<Flooded> flooded = flood(edited, levels, progress);
    Planet dug = with_beds(edited, flooded, progress);
    WaterChanges result;
    result.climates = new_climates(edited, dug, progress);
    change_climate(dug, edited, result.climates);
    const std::vector<Cell> disturbed =
        disturbed_cells(edited, dug, result.climates, channels, progress);
    const std::vector<Lake> given = lakes_of(flooded, levels);
    const WaterEdits edits{channels, given, std::bind_front(origin_of, std::cref(edited))};
    const Drainage now = disturbed.empty() ? Drainage() : drain_edited(dug, edits, progress);
    const Basins basins = touched_basins(edited, dug, disturbed, now, progress);

    std::vector<std::optional<int>> lake_numbers(now.lake_levels_m.size());
    for (const Cell cell : basins.cells) {
        if (const Drain drain = now.drain[cell]; drain.is_lake() && !lake_numbers[drain.lake()]) {
            lake_numbers[drain.lake()] = levels.number(now.lake_levels_m[drain.lake()]);
        }
    }
    result.lake_levels_m = levels.all_m();

    const Settling settling{
        edited, dug, now, basins, flooded, result.climates, result.lake_levels_m, lake_numbers};
    constexpr std::size_t run_length = 8 * std::size_t{EditedPlanet::page_cells};
    std::vector<WaterChanges> parts(dug.grid.size() / run_length + 1);
    tbb::parallel_for(std::size_t{0}, parts.size(), [&](std::size_t k) {
        progress.check();
        const std::size_t first = k * run_length;
        parts[k] =
            settling.changes_in({Cell{first}, std::min(run_length, dug.grid.size() - first)});
    });
    for (const WaterChanges& part : parts) {
        result.changes.insert(result.changes.end(), part.changes.begin(), part.changes.end());
        result.shores.insert(result.shores.end(), part.shores.begin(), part.shores.end());
    }
    return result;
}

} // namespace hexplanet
