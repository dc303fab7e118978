#include "base/system/peak_memory.hpp"

#include <sys/resource.h>

namespace hexplanet {

std::int64_t peak_memory_mb() {
#ifdef __APPLE__
    constexpr std::int64_t unit_bytes = 1;
#else
    constexpr std::int64_t unit_bytes = 1024;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * unit_bytes / 1'000'000;
}

} // namespace hexplanet
