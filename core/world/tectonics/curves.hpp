// The few curves from which landforms are drawn.
#pragma once

#include "vectors/kernel.hpp"

namespace hexplanet {

template <class L>
struct Curves {
    using Float = typename L::Float;

    HEXPLANET_KERNEL static Float all(float value) { return Float{} + value; }
    HEXPLANET_KERNEL static Float min(Float a, Float b) { return lanes::min<Float>(a, b); }
    HEXPLANET_KERNEL static Float max(Float a, Float b) { return lanes::max<Float>(a, b); }
    HEXPLANET_KERNEL static Float at_least(float floor, Float x) { return max(x, all(floor)); }
    HEXPLANET_KERNEL static Float at_most(float ceiling, Float x) { return min(x, all(ceiling)); }
    HEXPLANET_KERNEL static Float unit(Float x) { return at_most(1, at_least(0, x)); }
    HEXPLANET_KERNEL static Float sqrt(Float x) { return lanes::sqrt<Float>(x); }
    HEXPLANET_KERNEL static Float mix(Float from, Float to, Float share) {
        return from + (to - from) * share;
    }

    /// From 0 at 0 and below, smoothly to 1 at 1 and above.
    HEXPLANET_KERNEL static Float ease(Float x) {
        const Float t = unit(x);
        return t * t * (3.0F - 2.0F * t);
    }
    /// From 0 at `from` to 1 at `to`, which may be the lower.
    HEXPLANET_KERNEL static Float step(float from, float to, Float x) {
        return ease((x - from) * (1 / (to - from)));
    }
    /// 1 at 0, and 0 from `reach` on either side.
    HEXPLANET_KERNEL static Float band(Float x, float reach) {
        return ease(1.0F - L::abs(x) * (1 / reach));
    }
    HEXPLANET_KERNEL static Float band(Float x, Float reach) {
        return ease(1.0F - L::abs(x) / reach);
    }
    /// From -0.5 to 0.5: how far x is past the nearest whole number.
    HEXPLANET_KERNEL static Float past_whole(Float x) { return x - lanes::round<Float>(x); }
};

} // namespace hexplanet
