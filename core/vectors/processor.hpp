// The one check of what the processor can do.
#pragma once

namespace hexplanet {
namespace processor {

#ifdef __x86_64__
struct Registers {
    unsigned eax, ebx, ecx, edx;
};

/// Not from <cpuid.h>, whose macros clash with Windows' <intrin.h>.
inline Registers cpuid(unsigned leaf) noexcept {
    Registers out{};
    __asm__("cpuid"
            : "=a"(out.eax), "=b"(out.ebx), "=c"(out.ecx), "=d"(out.edx)
            : "a"(leaf), "c"(0));
    return out;
}

/// Asks the processor itself, as not every toolchain has __builtin_cpu_supports.
inline int ask_for_lanes() noexcept {
    const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
    constexpr unsigned xgetbv_and_avx = 1U << 27 | 1U << 28;
    if (cpuid(0).eax < 7 || !has(cpuid(1).ecx, xgetbv_and_avx)) {
        return 4;
    }
    // Wide registers are of use only if the operating system saves them between threads.
    constexpr unsigned avx_registers = 0x06;
    constexpr unsigned avx512_registers = 0xe6;
    unsigned saved = 0;
    __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");

    constexpr unsigned avx2 = 1U << 5;
    constexpr unsigned avx512f = 1U << 16;
    const unsigned features = cpuid(7).ebx;
    if (!has(features, avx2) || !has(saved, avx_registers)) {
        return 4;
    }
    return has(features, avx512f) && has(saved, avx512_registers) ? 16 : 8;
}
#else
inline int ask_for_lanes() noexcept {
    return 4;
}
#endif

/// Zero while another static initialiser runs ahead of this one. A function's own static would
/// have no such gap, but would cost each call a guard.
inline int lanes = ask_for_lanes();

} // namespace processor

/// The most floats that this processor works on at once: 4, 8 or 16.
inline int native_lanes() {
    return processor::lanes > 4 ? processor::lanes : 4;
}

/// While it lives, the whole process acts as if its vectors held at most this many floats: 8 for
/// AVX2, or 4. For tests and benchmarks. No other thread may be at work as it begins or ends.
class LaneLimit {
public:
    explicit LaneLimit(int lanes) { processor::lanes = lanes < before_ ? lanes : before_; }
    ~LaneLimit() { processor::lanes = before_; }
    LaneLimit(const LaneLimit&) = delete;
    LaneLimit& operator=(const LaneLimit&) = delete;

private:
    int before_ = native_lanes();
};

} // namespace hexplanet
