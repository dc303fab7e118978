// For the benchmarks.
#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace hexplanet {

/// The quickest of some runs.
double milliseconds_of(const auto& work, int runs = 1) {
    double best_ms = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        best_ms = std::min(best_ms, taken.count());
    }
    return best_ms;
}

} // namespace hexplanet
