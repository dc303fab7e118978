// A priority flood (Barnes, Lehman and Mulla 2014), from the shores inwards.
#include "world/edits/painted_water.hpp"

#include <queue>

namespace hexplanet {
namespace {

constexpr int dug_depth_m = 30;
constexpr std::int16_t not_reached = -1;

bool may_hold_water(const EditedPlanet& edited, Cell cell) {
    const CellMemory was = edited.memory(cell);
    const bool is_old_lake = was.drain.is_lake() && was.medium != Medium::land &&
                             was.ground_m < edited.generated_lake_levels_m()[was.drain.lake()];
    return was.ground_m > 0 && (was.is_given_water() || is_old_lake);
}

} // namespace

Surfaces find_surfaces(const EditedPlanet& edited, std::span<const Cell> seeds,
                       Progress& progress) {
    const Grid& grid = edited.planet().grid;
    Surfaces surfaces;
    std::vector<Cell> unexplored;
    const auto admit = [&](Cell cell) {
        const bool admitted = may_hold_water(edited, cell);
        if (admitted && surfaces.emplace(cell, not_reached).second) {
            unexplored.push_back(cell);
        }
        return admitted;
    };
    std::ranges::for_each(seeds, admit);

    using Spill = std::pair<std::int16_t, std::uint32_t>;
    std::priority_queue<Spill, std::vector<Spill>, std::greater<>> spills;
    while (!unexplored.empty()) {
        progress.check();
        const Cell cell = unexplored.back();
        unexplored.pop_back();
        for (const Cell next : grid.neighbours(cell)) {
            if (!admit(next)) {
                spills.emplace(std::max<std::int16_t>(edited.memory(next).ground_m, 0), cell.id);
            }
        }
    }

    const auto flood = [&](Cell cell, std::int16_t from_m) {
        const auto found = surfaces.find(cell);
        if (found != surfaces.end() && found->second == not_reached) {
            const CellMemory was = edited.memory(cell);
            found->second = was.must_be(Medium::water) ? from_m : std::max(from_m, was.bed_m());
            spills.emplace(found->second, cell.id);
            return false;
        }
        return true;
    };
    for (; !spills.empty(); progress.check()) {
        const auto [level_m, id] = spills.top();
        spills.pop();
        // A cell passes the water on only when its own surface is the lowest that waits.
        if (flood(Cell{id}, level_m) && surfaces[Cell{id}] == level_m) {
            for (const Cell next : grid.neighbours(Cell{id})) {
                flood(next, level_m);
            }
        }
    }
    // Water without a shore covers the planet.
    for (auto& [cell, surface_m] : surfaces) {
        surface_m = std::max<std::int16_t>(surface_m, 0);
    }
    return surfaces;
}

std::int16_t bed_under(std::int16_t surface_m, std::int16_t ground_m) {
    if (ground_m <= 0 || ground_m < surface_m) {
        return ground_m;
    }
    return clamped_m(surface_m == 0 ? -dug_depth_m : std::max(surface_m - dug_depth_m, 1));
}

} // namespace hexplanet
