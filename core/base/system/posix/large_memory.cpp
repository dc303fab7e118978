#include "base/system/large_memory.hpp"

#include <sys/mman.h>
#include <tbb/parallel_for.h>

#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hexplanet {

void claim_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __GLIBC__
    // The heap keeps what smaller planets have freed, which is of no use to a block this large.
    if (constexpr std::size_t beyond_the_heap = 64 << 20; bytes > beyond_the_heap) {
        malloc_trim(0);
    }
#endif
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t step_bytes = 2 << 20;
    if (std::align(step_bytes, step_bytes, memory, bytes) == nullptr) {
        return;
    }
    // Where this fails, pages come as they are written. Asking for huge ones too would double the
    // cost on virtual machines that hand their free memory back.
    tbb::parallel_for(std::size_t{0}, bytes / step_bytes, [&](std::size_t step) {
        madvise(static_cast<char*>(memory) + step * step_bytes, step_bytes, MADV_POPULATE_WRITE);
    });
#endif
}

} // namespace hexplanet
