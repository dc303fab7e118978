#include "world/planet/soundness.hpp"

#include "base/system/large_memory.hpp"
#include "world/planet/traits.hpp"
#include "world/water/flow_network.hpp"

#include <fmt/core.h>

#include <bit>
#include <stdexcept>

namespace hexplanet {
namespace {

void require_names_something(const Planet& planet, Cell cell, TileId tile, Drain drain,
                             std::size_t lakes, bool rest_exists = true) {
    const int edge = drain.edge().value_or(0);
    if (!(rest_exists && planet.grid.contains(cell) && tile < planet.tile_set->tiles().size() &&
          (edge < 5 || (edge == 5 && !planet.grid.is_pentagon(cell))) &&
          drain.river() <= Drain::max_river &&
          (!drain.is_lake() || static_cast<std::size_t>(drain.lake()) < lakes))) [[unlikely]] {
        throw std::invalid_argument(fmt::format(
            "cell {} names a cell, tile, region, plate, climate, river, lake or edge that does not "
            "exist",
            cell.id));
    }
}

void require_above_the_sea(std::span<const std::int16_t> lake_levels_m) {
    if (std::ranges::any_of(lake_levels_m, [](int level_m) { return level_m < 0; })) {
        throw std::invalid_argument("a lake lies below the sea");
    }
}

bool exists(const CellClimate& climate) {
    return climate.cover.lowland() <= Biome::mountain && !is_water(climate.cover.lowland()) &&
           climate.koppen <= Koppen::ef;
}

} // namespace

void require_sound(const Planet& planet, ProgressSlice slice) {
    require_above_the_sea(planet.lake_levels_m);
    const int regions = std::max(1, traits_of(planet.recipe).regions);
    for_each_flow_cell(planet.grid, slice, [&](Cell cell) {
        require_names_something(
            planet, cell, planet.tile_id[cell], planet.drain[cell], planet.lake_levels_m.size(),
            planet.region[cell] < regions && exists(planet.climate(cell)) &&
                (planet.plate.values.empty() || planet.plate[cell] < plate_count));
    });
}

void require_sound(const WaterChanges& water, const Planet& planet,
                   std::span<const std::int16_t> generated_lake_levels_m) {
    const std::vector<std::int16_t>& levels_m = water.lake_levels_m;
    if (std::ranges::mismatch(generated_lake_levels_m, levels_m).in1 !=
        generated_lake_levels_m.end()) {
        throw std::invalid_argument("the lakes from before the edits are missing after them");
    }
    require_above_the_sea(levels_m);
    for (const auto& [cell, drain, tile] : water.changes) {
        require_names_something(planet, cell, tile, drain, levels_m.size());
    }
    for (const WaterChanges::Shore& shore : water.shores) {
        require_names_something(planet, shore.cell, 0, Drain(), 0);
    }
    for (std::size_t k = 0; k < water.climates.size(); ++k) {
        const auto& [cell, climate] = water.climates[k];
        require_names_something(planet, cell, 0, Drain(), 0,
                                exists(climate) && (k == 0 || water.climates[k - 1].cell < cell));
    }
}

void require_sound(const ShapedGround& ground, const Grid& grid) {
    const auto is_outside = [&](Cell cell) { return !grid.contains(cell); };
    const auto are_apart = [&](Cell a, Cell b) { return grid.distance(a, b) != 1; };
    const auto is_broken = [&](const std::vector<Cell>& channel) {
        return channel.empty() || std::ranges::any_of(channel, is_outside) ||
               std::ranges::adjacent_find(channel, are_apart) != channel.end();
    };
    if (std::ranges::any_of(ground.spots, is_outside, &ShapedGround::Spot::cell) ||
        std::ranges::any_of(ground.channels, is_broken)) {
        throw std::invalid_argument("a shape names cells that do not exist or do not meet");
    }
}

void require_no_loop(const Planet& planet, ProgressSlice slice) {
    std::vector<std::uint8_t> ends = large_vector<std::uint8_t>(planet.grid.size());
    const auto is_known_to_end = [&](Cell cell) {
        return !planet.drain[cell].edge() ||
               std::atomic_ref(ends[cell.id]).load(std::memory_order_relaxed) != 0;
    };
    for_each_run(planet.grid, flow_run_length, slice, [&](CellRun run) {
        std::vector<Cell> way;
        for (Cell source = run.first; source.id < run.first.id + run.count; ++source.id) {
            // New drainage ends in the sea, and would close a loop with this.
            if (planet.is_sea(source) && planet.drain[source].edge()) {
                throw std::invalid_argument(
                    fmt::format("the water of cell {} runs out of the sea", source.id));
            }
            // Somewhere, every loop runs uphill.
            if (const std::optional<Cell> next = planet.flows_to(source);
                !next || rank_of(planet.elevation_m, *next) < rank_of(planet.elevation_m, source)) {
                continue;
            }
            way.clear();
            for (Cell cell = source; !is_known_to_end(cell); cell = *planet.flows_to(cell)) {
                // Brent's test: a loop comes back to the cell at the last power of two.
                if (!way.empty() && cell == way[std::bit_floor(way.size()) - 1]) {
                    throw std::invalid_argument(
                        fmt::format("the water of cell {} runs in a loop", cell.id));
                }
                way.push_back(cell);
            }
            for (const Cell cell : way) {
                std::atomic_ref(ends[cell.id]).store(1, std::memory_order_relaxed);
            }
        }
    });
}

} // namespace hexplanet
