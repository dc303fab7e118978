#pragma once

#include <hexplanet/grid.hpp>
#include <hexplanet/progress.hpp>

#include <cstddef>
#include <functional>

namespace hexplanet {

/// The part of a Progress, from one share to another, that one pass over the cells fills.
struct ProgressSlice {
    Progress& progress;
    float from = 0;
    float to = 1;

    /// A part of this slice, between two shares of it.
    ProgressSlice part(float start, float end) const {
        return {progress, from + (to - from) * start, from + (to - from) * end};
    }
};

/// Cells with consecutive ids.
struct CellRun {
    Cell first;
    std::size_t count = 0;

    bool contains(Cell cell) const { return cell.id - first.id < count; }

    template <class Visit>
    void for_each(Visit visit) const {
        const std::size_t end = first.id + count;
        for (Cell cell = first; cell.id < end; ++cell.id) {
            visit(cell);
        }
    }
};

/// Calls `work` on all threads, in no fixed order, with runs of at most `run_length` cells that
/// cover the grid once. Reports progress, and so throws Cancelled, between runs.
void for_each_run(const Grid& grid, std::size_t run_length, ProgressSlice slice,
                  const std::function<void(CellRun)>& work);

} // namespace hexplanet
