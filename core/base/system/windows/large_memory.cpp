#include "base/system/large_memory.hpp"

namespace hexplanet {

// Windows gives huge pages only to programs with a privilege.
void claim_pages(void* /*memory*/, std::size_t /*bytes*/) {}

} // namespace hexplanet
