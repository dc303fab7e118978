#pragma once

// Lets a kernel be written once, for a number or for a vector of numbers.

#include <array>
#include <cmath>
#include <cstddef>
#include <type_traits>

/// Marks every function that handles vectors, so that it is compiled for its caller's processor.
#define HEXPLANET_KERNEL [[gnu::always_inline]] inline

namespace hexplanet::lanes {

template <class Number, int count>
struct VectorOf {
    using Type [[gnu::vector_size(count * sizeof(Number))]] = Number;
};
template <class Number>
struct VectorOf<Number, 1> {
    using Type = Number;
};

/// `count` numbers side by side; for a count of 1, the number itself.
template <class Number, int count>
using Vector = typename VectorOf<Number, count>::Type;

template <class Real>
HEXPLANET_KERNEL Real sqrt(Real x) {
    if constexpr (std::is_arithmetic_v<Real>) {
        return std::sqrt(x);
    } else {
        Real root{};
        for (std::size_t lane = 0; lane < sizeof(x) / sizeof(x[0]); ++lane) {
            root[lane] = std::sqrt(x[lane]);
        }
        return root;
    }
}

template <class Real>
HEXPLANET_KERNEL Real min(Real a, Real b) {
    return a < b ? a : b;
}

template <class Real>
HEXPLANET_KERNEL Real max(Real a, Real b) {
    return a > b ? a : b;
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
