#pragma once

#include <hexplanet/colour.hpp>

#include <span>

namespace hexplanet {

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

/// `from` at share 0 and `to` at share 1.
Colour blend(Colour from, Colour to, double share);

struct ColourStop {
    double value = 0;
    Colour colour;
};

/// Interpolates between stops in rising order, and holds the colours at the ends.
Colour colour_at(std::span<const ColourStop> ramp, double value);

} // namespace hexplanet
