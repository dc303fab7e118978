#include "base/threads/cell_runs.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>

namespace hexplanet {

void for_each_run(const Grid& grid, std::size_t run_length, ProgressSlice slice,
                  const std::function<void(CellRun)>& work) {
    const std::size_t runs = (grid.size() + run_length - 1) / run_length;
    const float share_per_run = (slice.to - slice.from) / static_cast<float>(runs);
    std::atomic<std::size_t> runs_done = 0;
    slice.progress.report(slice.from);
    tbb::parallel_for(std::size_t{0}, runs, [&](std::size_t run) {
        const std::size_t first = run * run_length;
        work({Cell{static_cast<std::uint32_t>(first)}, std::min(run_length, grid.size() - first)});
        slice.progress.report(slice.from + share_per_run * static_cast<float>(++runs_done));
    });
    slice.progress.report(slice.to);
}

} // namespace hexplanet
