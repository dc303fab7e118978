#pragma once

// Lets a kernel be written once, for a number or for a vector of numbers.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

/// Marks every function that handles vectors, so that it is compiled for its caller's processor.
#define HEXPLANET_INLINE __attribute__((always_inline))
#define HEXPLANET_KERNEL HEXPLANET_INLINE inline

namespace hexplanet::lanes {

template <class Number, int count>
struct VectorOf {
    using Type [[gnu::vector_size(count * sizeof(Number))]] = Number;
};

/// `count` numbers side by side.
template <class Number, int count>
using Vector = typename VectorOf<Number, count>::Type;

template <class Lanes>
HEXPLANET_KERNEL auto at(const Lanes& x, [[maybe_unused]] int lane) {
    if constexpr (std::is_arithmetic_v<Lanes>) {
        return x;
    } else {
        return x[lane];
    }
}

template <class Lanes>
// NOLINTNEXTLINE(bugprone-sizeof-expression): a scalar is one lane.
constexpr int width = sizeof(Lanes) / sizeof(decltype(at(Lanes{}, 0)));

/// The vector of value_of(0), value_of(1), …
template <class Lanes, class Function>
HEXPLANET_KERNEL Lanes from(const Function& value_of) {
    return [&]<int... lane>(std::integer_sequence<int, lane...>) HEXPLANET_INLINE {
        return Lanes{value_of(lane)...};
    }
    (std::make_integer_sequence<int, width<Lanes>>{});
}

/// Whether a comparison of vectors held in every lane.
template <class Mask>
HEXPLANET_KERNEL bool all(Mask mask) {
    std::array<std::int64_t, (sizeof(Mask) + 7) / 8> words{-1};
    std::memcpy(words.data(), &mask, sizeof(Mask));
    std::int64_t common = -1;
    for (const std::int64_t word : words) {
        common &= word;
    }
    return common == -1;
}

template <class Real>
HEXPLANET_KERNEL Real sqrt(Real x) {
    return from<Real>([&](int lane) HEXPLANET_INLINE { return std::sqrt(at(x, lane)); });
}

/// The nearest whole number to a float below 2²²: adding 1.5·2²³ leaves no bits for a fraction.
template <class Real>
HEXPLANET_KERNEL Real round(Real x) {
    return (x + 12582912.0F) - 12582912.0F;
}

template <class Real>
HEXPLANET_KERNEL Real min(Real a, Real b) {
    return a < b ? a : b;
}

template <class Real>
HEXPLANET_KERNEL Real max(Real a, Real b) {
    return a > b ? a : b;
}

template <class Real>
HEXPLANET_KERNEL Real abs(Real x) {
    return max(x, -x);
}

/// c[0] + c[1]·x + c[2]·x² + …
template <class Real, class Number, std::size_t count>
HEXPLANET_KERNEL Real polynomial(Real x, const std::array<Number, count>& c) {
    Real sum = c[count - 1] * x + c[count - 2];
    for (std::size_t k = count - 2; k-- > 0;) {
        sum = sum * x + c[k];
    }
    return sum;
}

} // namespace hexplanet::lanes
