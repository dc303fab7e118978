// Runs a kernel at the vector width of this processor, or at a narrower one for checking.
#pragma once

#include "vectors/lanes.hpp"
#include "vectors/processor.hpp"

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

#ifdef __x86_64__
template <class Kernel>
[[gnu::target("avx512f")]] void run_with_avx512(const Kernel& kernel) {
    kernel(Lanes<16>{});
}
template <class Kernel>
[[gnu::target("avx2")]] void run_with_avx2(const Kernel& kernel) {
    kernel(Lanes<8>{});
}
#endif

/// The counts of lanes that a kernel is compiled for: those of 1, 4, 8 and 16 within these limits,
/// and always 4.
struct LaneCounts {
    int fewest = 1;
    int most = max_lanes;
};

/// Calls kernel(Lanes<count>{}), compiled for the instructions of that width, with the largest of
/// its counts up to `lanes`. `lanes` is at most native_lanes().
template <LaneCounts counts = LaneCounts{}, class Kernel>
void run_kernel(const Kernel& kernel, [[maybe_unused]] int lanes = native_lanes()) {
#ifdef __x86_64__
    if constexpr (counts.most >= 16) {
        if (lanes >= 16) {
            return run_with_avx512(kernel);
        }
    }
    if constexpr (counts.most >= 8) {
        if (lanes >= 8) {
            return run_with_avx2(kernel);
        }
    }
#endif
    if constexpr (counts.fewest == 1) {
        if (lanes == 1) {
            return kernel(Lanes<1>{});
        }
    }
    kernel(Lanes<4>{});
}

} // namespace hexplanet
