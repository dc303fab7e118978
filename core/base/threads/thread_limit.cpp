#include <hexplanet/parallel.hpp>

#include <tbb/global_control.h>

#include <stdexcept>

namespace hexplanet {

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
