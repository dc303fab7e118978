#include "world/water/silting.hpp"

#include "base/system/large_memory.hpp"
#include "world/water/basins.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <utility>

namespace hexplanet {

std::vector<Silting> silt_up(const FlowNetwork& network, std::span<const Hollow> hollows,
                             std::span<const Lake> lakes, Heights& elevation_m,
                             ProgressSlice slice) {
    std::vector<bool> is_lake(network.grid().size());
    for (const Lake& lake : lakes) {
        for (const Cell cell : lake.cells) {
            is_lake[cell.id] = true;
        }
    }
    // A cell lies behind one sill only, so no two hollows write the same.
    tbb::enumerable_thread_specific<std::vector<Silting>> by_thread;
    tbb::parallel_for(std::size_t{0}, hollows.size(), [&](std::size_t k) {
        slice.progress.check();
        std::vector<Silting>& silt = by_thread.local();
        const std::int16_t level_m = elevation_m[hollows[k].sill];
        for (std::vector<Cell> pending{hollows[k].sill}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            if (elevation_m[cell] < level_m && !is_lake[cell.id]) {
                silt.push_back({cell, std::exchange(elevation_m[cell], level_m)});
            }
            network.for_each_neighbour(cell, [&](int, Cell source) {
                if (network.flows_into(source, cell) && elevation_m[source] <= level_m) {
                    pending.push_back(source);
                }
            });
        }
    });
    const auto all = tbb::flatten2d(by_thread);
    return {all.begin(), all.end()};
}

void silt_up_all(const Grid& grid, Heights& elevation_m, ProgressSlice slice) {
    FlowNetwork network(grid);
    CellWords words{large_vector<std::uint32_t>(grid.size())};
    const std::vector<Cell> pits = route_water(network, elevation_m, words, slice.part(0, 0.8F));
    const std::vector<Hollow> hollows =
        find_hollows(network, elevation_m, pits, Sill::last, words, slice.part(0.8F, 1));
    silt_up(network, hollows, {}, elevation_m, slice);
}

void undo_silting(std::span<const Silting> silt, Heights& elevation_m) {
    for (const Silting& silted : silt) {
        elevation_m[silted.cell] = silted.former_m;
    }
}

} // namespace hexplanet
