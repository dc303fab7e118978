#include "base/system/large_memory.hpp"

namespace hexplanet {

// Pages come as they are written.
void claim_pages(void* /*memory*/, std::size_t /*bytes*/) {}

} // namespace hexplanet
