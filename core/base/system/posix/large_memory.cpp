#include "base/system/large_memory.hpp"

#include <sys/mman.h>
#include <tbb/parallel_for.h>

#include <memory>

namespace hexplanet {

void claim_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t page_bytes = 2 << 20;
    if (std::align(page_bytes, page_bytes, memory, bytes) == nullptr) {
        return;
    }
    // Both are only advice: where they fail, pages come as they are written.
    const std::size_t pages = bytes / page_bytes;
    madvise(memory, pages * page_bytes, MADV_HUGEPAGE);
    tbb::parallel_for(std::size_t{0}, pages, [&](std::size_t page) {
        madvise(static_cast<char*>(memory) + page * page_bytes, page_bytes, MADV_POPULATE_WRITE);
    });
#endif
}

} // namespace hexplanet
