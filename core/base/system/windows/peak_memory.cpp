#include "base/system/peak_memory.hpp"

#include "base/system/windows/win32.hpp"

#include <psapi.h>

namespace hexplanet {

std::int64_t peak_memory_mb() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<std::int64_t>(counters.PeakWorkingSetSize / 1'000'000);
}

} // namespace hexplanet
