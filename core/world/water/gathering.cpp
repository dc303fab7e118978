// Each band of rows first gathers all that it can alone. Only the streams that cross from one to
// another then need atomic sums.
#include "world/water/gathering.hpp"

#include "world/water/shortlist.hpp"

namespace hexplanet {
namespace {

/// While flow gathers, a word's top three bits count the sources that it still waits for.
constexpr std::uint32_t one_awaited = most_gathered + 1;

/// Returns the cells whose sums are whole, and have yet to be poured into another band.
std::vector<Cell> gather_within(const FlowNetwork& network, CellWords& sums, CellRun band) {
    const std::vector<std::uint8_t> source_counts = network.source_counts(band);
    Shortlist<Cell> whole(band.count);
    band.for_each([&](Cell cell) {
        if (network.drains(cell)) {
            const std::uint32_t sources = source_counts[cell.id - band.first.id];
            sums[cell] += sources * one_awaited;
            whole.add_if(sources == 0, cell);
        }
    });
    std::vector<Cell> exits;
    for (std::size_t k = 0; k < whole.size(); ++k) {
        const Cell cell = whole[k];
        const Cell next = network.next(cell);
        if (!band.contains(next)) {
            exits.push_back(cell);
        } else if (network.drains(next)) {
            sums[next] += sums[cell] - one_awaited;
            whole.add_if(sums[next] < one_awaited, next);
        }
    }
    return exits;
}

/// Adds water to a cell. Whoever brings the last contribution carries the sum downstream.
void pour(const FlowNetwork& network, CellWords& sums, Cell cell, std::uint32_t water) {
    for (; network.drains(cell); cell = network.next(cell)) {
        const std::atomic_ref word(sums[cell]);
        const std::uint32_t change = water - one_awaited;
        water = word.load(std::memory_order_relaxed) + change;
        if (water < one_awaited) {
            word.store(water, std::memory_order_relaxed);
        } else {
            water = word.fetch_add(change, std::memory_order_relaxed) + change;
        }
        if (water >= one_awaited) {
            return;
        }
    }
}

} // namespace

void gather_runs(const FlowNetwork& network, CellWords& sums, ProgressSlice slice,
                 const std::function<void(CellRun)>& fill) {
    const Grid& grid = network.grid();
    const std::size_t length = band_length(grid);
    std::vector<std::vector<Cell>> exits(grid.size() / length + 1);
    for_each_run(grid, length, slice.part(0, 0.8F), [&](CellRun band) {
        fill(band);
        exits[band.first.id / length] = gather_within(network, sums, band);
    });
    for_each_run(grid, length, slice.part(0.8F, 1), [&](CellRun band) {
        for (const Cell cell : exits[band.first.id / length]) {
            pour(network, sums, network.next(cell), sums[cell]);
        }
    });
}

} // namespace hexplanet
