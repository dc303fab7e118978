#include "world/consequences.hpp"

#include <hexplanet/drainage.hpp>

#include <map>

namespace hexplanet {
namespace {

struct Basins {
    std::vector<Cell> cells;
    std::vector<bool> holds;
};

/// The land that water links to a reshaped cell, as generated or as it flows now. No flow of
/// either kind leaves it, so it can take the new drainage while the rest keeps the old.
Basins touched_basins(const EditedPlanet& edited, std::span<const Cell> reshaped,
                      const Drainage& now, Progress& progress) {
    const Planet& planet = edited.planet();
    Basins basins{{}, std::vector<bool>(planet.grid.size())};
    const auto add = [&](Cell cell) {
        if (!basins.holds[cell.id] &&
            (!planet.is_sea(cell) || edited.original(cell).elevation_m > 0)) {
            basins.holds[cell.id] = true;
            basins.cells.push_back(cell);
        }
    };
    const auto flows = [&](Cell from, Cell to) {
        const Around<Cell> around = planet.grid.neighbours(from);
        return std::ranges::any_of(
            std::array{now.drain[from].edge(), edited.original(from).drain.edge()},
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

} // namespace

Consequences find_consequences(const EditedPlanet& edited, Progress& progress) {
    const Planet& planet = edited.planet();
    const std::span<const std::int16_t> old_levels_m = edited.original_lake_levels_m();
    Consequences result{{}, {old_levels_m.begin(), old_levels_m.end()}};
    const auto give = [&](Cell cell, Drain drain) {
        // A new lake may keep its number and change its level.
        if (drain != planet.drain[cell] ||
            (drain.is_lake() && drain.lake() >= std::ssize(old_levels_m))) {
            result.changes.push_back({cell, drain, edited.tile_with(cell, drain)});
        }
    };

    std::vector<Cell> reshaped;
    edited.for_each_remembered([&](Cell cell, const EditedPlanet::Original& was) {
        progress.check();
        if (planet.elevation_m[cell] != was.elevation_m) {
            reshaped.push_back(cell);
        }
    });
    const Drainage now = reshaped.empty() ? Drainage() : find_drainage(planet, {progress});
    const Basins basins = touched_basins(edited, reshaped, now, progress);

    std::map<int, int> new_lakes;
    for (const Cell cell : basins.cells) {
        progress.check();
        Drain drain = now.drain[cell];
        if (drain.is_lake()) {
            const auto [lake, is_new] =
                new_lakes.emplace(drain.lake(), result.lake_levels_m.size());
            const bool fits = lake->second < Drain::max_lakes;
            if (is_new && fits) {
                result.lake_levels_m.push_back(now.lake_levels_m[drain.lake()]);
            }
            drain = fits ? drain.with_lake(lake->second) : drain.with_river(0);
        }
        give(cell, drain);
    }
    edited.for_each_remembered([&](Cell cell, const EditedPlanet::Original& was) {
        progress.check();
        if (!basins.holds[cell.id]) {
            give(cell, was.drain);
        }
    });
    return result;
}

} // namespace hexplanet
