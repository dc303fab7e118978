#include "world/water/lakes.hpp"

#include "world/planet/traits.hpp"
#include "world/water/rivers.hpp"

#include <tbb/parallel_for.h>

#include <queue>

namespace hexplanet {
namespace {

constexpr int least_moisture = 64;
/// What each cell of a lake loses to the air, in units of full_runoff().
constexpr std::uint32_t evaporation = 2;
/// All lakes together cover at most one land cell in this many.
constexpr std::size_t land_per_lake_cell = 40;

/// A lake with no cells, if the hollow holds none.
Lake lake_in(const FlowNetwork& network, const Planet& planet, Hollow hollow, const CellWords& flow,
             Shores shores) {
    const Grid& grid = planet.grid;
    const std::size_t most_cells =
        std::min(most_lake_cells(grid, has_measured_heights(planet.recipe)),
                 lake_cells_fed_by(grid, flow[hollow.sill]));
    const std::int16_t sill_m = planet.elevation_m[hollow.sill];
    if (sill_m - planet.elevation_m[hollow.floor] < least_lake_depth_m ||
        planet.moisture[hollow.floor] < least_moisture || most_cells < least_lake_cells(grid)) {
        return {};
    }
    Lake lake = flood(network, planet.elevation_m, hollow, most_cells);
    if (shores == Shores::silted) {
        lake.level_m = sill_m;
    }
    return lake.level_m == sill_m && lake.cells.size() >= least_lake_cells(grid) ? std::move(lake)
                                                                                 : Lake{};
}

/// Keeps the deepest lakes that fit the limits on their number and area.
void keep_deepest(std::vector<Lake>& lakes, const Heights& elevation_m) {
    std::erase_if(lakes, [](const Lake& lake) { return lake.cells.empty(); });
    std::ranges::stable_sort(lakes, std::greater{}, [&](const Lake& lake) {
        return lake.level_m - elevation_m[lake.cells.front()];
    });
    const std::size_t land =
        std::ranges::count_if(elevation_m.values, [](int height_m) { return height_m > 0; });
    std::size_t room = land / land_per_lake_cell;
    std::vector<Lake> kept;
    for (Lake& lake : lakes) {
        if (lake.cells.size() <= room && kept.size() < Drain::max_lakes) {
            room -= lake.cells.size();
            kept.push_back(std::move(lake));
        }
    }
    lakes = std::move(kept);
}

} // namespace

std::size_t least_lake_cells(const Grid& grid) {
    return 1 + static_cast<std::size_t>(grid.n()) / 48;
}

std::size_t most_lake_cells(const Grid& grid, bool is_measured) {
    return grid.size() / (is_measured ? 5000 : 1500);
}

std::size_t lake_cells_fed_by(const Grid& grid, std::uint32_t flow) {
    return flow / (evaporation * full_runoff(grid));
}

Lake flood(const FlowNetwork& network, const Heights& elevation_m, Hollow hollow,
           std::size_t most_cells) {
    // Connected ground below any level is one branch of the network, so following links, and never
    // turning back, visits each cell once.
    using Step = std::pair<Rank, std::uint32_t>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> shore;
    shore.emplace(rank_of(elevation_m, hollow.floor), hollow.floor.id);
    Lake lake;
    while (true) {
        const Cell cell = cell_of(shore.top().first);
        const Cell previous{shore.top().second};
        shore.pop();
        lake.level_m = std::max(lake.level_m, elevation_m[cell]);
        if (lake.level_m >= elevation_m[hollow.sill] || lake.cells.size() == most_cells) {
            break;
        }
        lake.cells.push_back(cell);
        const Cell downstream = network.next(cell);
        network.for_each_neighbour(cell, [&](int, Cell neighbour) {
            if (neighbour != previous &&
                (neighbour == downstream || network.flows_into(neighbour, cell))) {
                shore.emplace(rank_of(elevation_m, neighbour), cell.id);
            }
        });
    }
    lake.cells.erase(std::ranges::find_if(
                         lake.cells, [&](Cell cell) { return elevation_m[cell] == lake.level_m; }),
                     lake.cells.end());
    return lake;
}

std::vector<Hollow> find_hollows(const FlowNetwork& network, const Heights& elevation_m,
                                 std::span<const Cell> pits, Sill which, CellWords& scratch,
                                 ProgressSlice slice) {
    CellWords& sills = scratch;
    for_each_flow_cell(network.grid(), slice.part(0, 0.3F), [&](Cell cell) {
        sills[cell] = network.drains(cell) ? unknown_word : cell.id;
    });
    const int head_start_m = which == Sill::first ? 1 : 0;
    const auto higher = [&](Cell cell, std::uint32_t sill) {
        return elevation_m[cell] + head_start_m > elevation_m[Cell{sill}] ? cell.id : sill;
    };
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, pits.size(), 256), [&](auto range) {
        std::vector<Cell> way;
        for (const Cell pit : pits.subspan(range.begin(), range.size())) {
            slice.progress.check();
            inherit_from_downstream(network, sills, pit, way, higher);
        }
    });

    std::vector<Hollow> hollows;
    for (const Cell pit : pits) {
        const Cell sill{sills[pit]};
        if (elevation_m[sill] > elevation_m[pit]) {
            hollows.push_back({pit, sill});
        }
    }
    // Of the pits behind one sill, the lowest is the hollow's floor.
    for (const Hollow& hollow : hollows) {
        sills[hollow.sill] = hollow.floor.id;
    }
    for (const Hollow& hollow : hollows) {
        sills[hollow.sill] = cell_of(std::min(rank_of(elevation_m, hollow.floor),
                                              rank_of(elevation_m, Cell{sills[hollow.sill]})))
                                 .id;
    }
    std::erase_if(hollows, [&](Hollow hollow) { return sills[hollow.sill] != hollow.floor.id; });
    return hollows;
}

std::vector<Lake> fill_lakes(const FlowNetwork& network, const Planet& planet,
                             std::span<const Hollow> hollows, const CellWords& flow, Shores shores,
                             ProgressSlice slice) {
    std::vector<Lake> lakes(hollows.size());
    tbb::parallel_for(std::size_t{0}, hollows.size(), [&](std::size_t k) {
        slice.progress.check();
        lakes[k] = lake_in(network, planet, hollows[k], flow, shores);
    });
    keep_deepest(lakes, planet.elevation_m);
    std::ranges::stable_sort(lakes, std::greater{}, &Lake::level_m);
    return lakes;
}

} // namespace hexplanet
