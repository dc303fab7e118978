#pragma once

#include <cstdint>

namespace hexplanet {

/// The most physical memory that this process has had at once, in millions of bytes.
std::int64_t peak_memory_mb();

} // namespace hexplanet
