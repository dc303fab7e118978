#pragma once

#include <cstdint>

namespace hexplanet {

/// An sRGB colour.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    friend constexpr bool operator==(Colour, Colour) = default;
};

} // namespace hexplanet
