#include "world/water/carving.hpp"

#include <tbb/parallel_sort.h>

#include <utility>

namespace hexplanet {
namespace {

/// The land, with each lake as level ground at its surface.
class Ground {
public:
    Ground(const FlowNetwork& network, Heights& level_m)
        : network_(network), level_m_(level_m), is_final_(network.grid().size()) {}

    /// Returns the heights of the lake's bed.
    std::vector<std::int16_t> cover(const Lake& lake) {
        std::vector<std::int16_t> bed_m;
        for (const Cell cell : lake.cells) {
            bed_m.push_back(level_m_[cell]);
            set(cell, lake.level_m);
            is_final_[cell.id] = true;
        }
        return bed_m;
    }

    bool is_final(Cell cell) const { return is_final_[cell.id]; }

    /// Lowers the way down from a cell to that cell's level, as far as an earlier cut or a lake.
    void cut_from(Cell cell) {
        std::int16_t level_m = level_m_[cell];
        for (cell = network_.next(cell); network_.drains(cell) && !is_final_[cell.id];
             cell = network_.next(cell)) {
            level_m = std::min(level_m, level_m_[cell]);
            set(cell, level_m);
            is_final_[cell.id] = true;
        }
    }

    /// Raises all that drains into a lake from below its surface.
    void silt_up_to(const Lake& lake) {
        std::vector<Cell> pending = lake.cells;
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            network_.for_each_neighbour(cell, [&](int, Cell source) {
                if (level_m_[source] < lake.level_m && network_.flows_into(source, cell)) {
                    set(source, lake.level_m);
                    pending.push_back(source);
                }
            });
        }
    }

    std::vector<Carving> take_carvings() { return std::move(carvings_); }

private:
    void set(Cell cell, std::int16_t level_m) {
        if (level_m_[cell] != level_m) {
            carvings_.push_back({cell, std::exchange(level_m_[cell], level_m)});
        }
    }

    const FlowNetwork& network_;
    Heights& level_m_;
    /// Lakes, and cells that have been cut.
    std::vector<bool> is_final_;
    std::vector<Carving> carvings_;
};

} // namespace

std::vector<Carving> carve_outlets(const FlowNetwork& network, std::vector<Cell> pits,
                                   std::vector<Lake>& lakes, Heights& elevation_m,
                                   ProgressSlice slice) {
    Ground ground(network, elevation_m);
    std::vector<std::vector<std::int16_t>> beds_m;
    std::vector<Cell> starts = std::move(pits);
    for (const Lake& lake : lakes) {
        beds_m.push_back(ground.cover(lake));
        // One of a lake's cells leads out of it.
        std::ranges::copy_if(lake.cells, std::back_inserter(starts),
                             [&](Cell cell) { return !ground.is_final(network.next(cell)); });
    }

    // Lowest first, so that no cell needs cutting twice.
    std::vector<Rank> cuts(starts.size());
    std::ranges::transform(starts, cuts.begin(),
                           [&](Cell cell) { return rank_of(elevation_m, cell); });
    tbb::parallel_sort(cuts);
    for (const Rank cut : cuts) {
        slice.progress.check();
        ground.cut_from(cell_of(cut));
    }

    std::vector<Lake> kept;
    for (std::size_t k = 0; k < lakes.size(); ++k) {
        slice.progress.check();
        if (elevation_m[lakes[k].cells.front()] == lakes[k].level_m) {
            ground.silt_up_to(lakes[k]);
            kept.push_back(std::move(lakes[k]));
            beds_m[kept.size() - 1].swap(beds_m[k]);
        }
    }
    lakes = std::move(kept);
    for (std::size_t k = 0; k < lakes.size(); ++k) {
        for (std::size_t i = 0; i < lakes[k].cells.size(); ++i) {
            elevation_m[lakes[k].cells[i]] = beds_m[k][i];
        }
    }
    return ground.take_carvings();
}

void undo_carvings(std::span<const Carving> carvings, Heights& elevation_m) {
    std::for_each(carvings.rbegin(), carvings.rend(),
                  [&](Carving carving) { elevation_m[carving.cell] = carving.former_m; });
}

} // namespace hexplanet
