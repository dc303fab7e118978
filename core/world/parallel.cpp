#include <hexplanet/parallel.hpp>

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <stdexcept>

namespace hexplanet {

void for_each_run(const Grid& grid, std::size_t run_length, Stage stage,
                  const std::function<void(CellRun)>& work) {
    const std::size_t runs = (grid.size() + run_length - 1) / run_length;
    const float share_per_run = (stage.to - stage.from) / static_cast<float>(runs);
    std::atomic<std::size_t> runs_done = 0;
    stage.progress.report(stage.from);
    tbb::parallel_for(std::size_t{0}, runs, [&](std::size_t run) {
        const std::size_t first = run * run_length;
        work({Cell{static_cast<std::uint32_t>(first)}, std::min(run_length, grid.size() - first)});
        stage.progress.report(stage.from + share_per_run * static_cast<float>(++runs_done));
    });
    stage.progress.report(stage.to);
}

struct ThreadLimit::Control : tbb::global_control {
    using global_control::global_control;
};

ThreadLimit::ThreadLimit(int threads) {
    if (threads < 1) {
        throw std::invalid_argument("the number of threads must be at least 1");
    }
    control_ = std::make_unique<Control>(Control::max_allowed_parallelism, threads);
}

ThreadLimit::~ThreadLimit() = default;

} // namespace hexplanet
