#pragma once

#include <hexplanet/grid.hpp>
#include <hexplanet/progress.hpp>

#include <cstddef>
#include <functional>
#include <memory>

namespace hexplanet {

/// The part of a Progress, from one share to another, that one pass over the cells fills.
struct Stage {
    Progress& progress;
    float from = 0;
    float to = 1;

    /// A part of this stage, between two shares of it.
    Stage part(float start, float end) const {
        return {progress, from + (to - from) * start, from + (to - from) * end};
    }
};

/// Cells with consecutive ids.
struct CellRun {
    Cell first;
    std::size_t count = 0;
};

/// Calls `work` on all threads, in no fixed order, with runs of at most `run_length` cells that
/// cover the grid once. Reports progress, and so throws Cancelled, between runs.
void for_each_run(const Grid& grid, std::size_t run_length, Stage stage,
                  const std::function<void(CellRun)>& work);

/// While it lives, the whole process works on at most this many threads.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);
    ~ThreadLimit();

private:
    struct Control;
    std::unique_ptr<Control> control_;
};

} // namespace hexplanet
