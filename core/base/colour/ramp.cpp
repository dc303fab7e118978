#include "base/colour/ramp.hpp"

#include <algorithm>

namespace hexplanet {

Colour blend(Colour from, Colour to, double share) {
    const auto mix = [share](int a, int b) {
        return static_cast<std::uint8_t>(a + static_cast<int>((b - a) * share));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b)};
}

Colour colour_at(std::span<const ColourStop> ramp, double value) {
    const auto above = std::ranges::upper_bound(ramp, value, {}, &ColourStop::value);
    if (above == ramp.begin()) {
        return ramp.front().colour;
    }
    if (above == ramp.end()) {
        return ramp.back().colour;
    }
    const ColourStop& below = above[-1];
    return blend(below.colour, above->colour, (value - below.value) / (above->value - below.value));
}

} // namespace hexplanet
