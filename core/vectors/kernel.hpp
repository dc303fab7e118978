// Runs generation's kernels at any vector width, the narrower ones for checking.
#pragma once

#include "vectors/lanes.hpp"

namespace hexplanet {

/// Vectors of `Count` numbers. Each lane behaves as one IEEE number, so that a kernel written over
/// these types gives the same bits for every count.
template <int Count>
struct Lanes {
    static constexpr int count = Count;
    using Float = lanes::Vector<float, Count>;
    using Int = lanes::Vector<std::int32_t, Count>;
    using Bits = lanes::Vector<std::uint32_t, Count>;

    HEXPLANET_KERNEL static Float load(const float* from) {
        Float value;
        std::memcpy(&value, from, sizeof value);
        return value;
    }
    HEXPLANET_KERNEL static void store(Float value, float* to) {
        std::memcpy(to, &value, sizeof value);
    }
    /// Rounds towards zero.
    HEXPLANET_KERNEL static Bits truncate(Float value) {
        return (Bits) __builtin_convertvector(value, Int);
    }
    /// Reads the bits as a signed number.
    HEXPLANET_KERNEL static Float to_float(Bits value) {
        return __builtin_convertvector((Int)value, Float);
    }
    HEXPLANET_KERNEL static Float abs(Float value) { return (Float)((Bits)value & 0x7fffffffU); }
    HEXPLANET_KERNEL static bool any_positive(Float value) {
        const Int positive = value > 0;
        std::uint64_t words[(Count + 1) / 2] = {};
        std::memcpy(words, &positive, sizeof positive);
        std::uint64_t any = 0;
        for (const std::uint64_t word : words) {
            any |= word;
        }
        return any != 0;
    }
    HEXPLANET_KERNEL static Float clamp_to_unit(Float value) {
        return 0.5F * (abs(value) - abs(value - 1.0F) + 1.0F);
    }
};

/// The most lanes that any kernel uses.
constexpr int max_lanes = 16;

/// The most lanes that this processor works on at once: 4, 8 or 16.
inline int native_lanes() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f")) {
        return 16;
    }
    if (__builtin_cpu_supports("avx2")) {
        return 8;
    }
#endif
    return 4;
}

#ifdef __x86_64__
template <class Kernel>
[[gnu::target("avx512f")]] void run_with_avx512(const Kernel& kernel) {
    kernel.template run<Lanes<16>>();
}
template <class Kernel>
[[gnu::target("avx2")]] void run_with_avx2(const Kernel& kernel) {
    kernel.template run<Lanes<8>>();
}
#endif

/// Calls kernel.run<Lanes<lanes>>(), compiled for the instructions of that width.
/// `lanes` is 1, 4, 8 or 16, and at most native_lanes().
template <class Kernel>
void run_kernel(const Kernel& kernel, int lanes = native_lanes()) {
    switch (lanes) {
#ifdef __x86_64__
    case 16:
        return run_with_avx512(kernel);
    case 8:
        return run_with_avx2(kernel);
#endif
    case 1:
        return kernel.template run<Lanes<1>>();
    default:
        return kernel.template run<Lanes<4>>();
    }
}

} // namespace hexplanet
