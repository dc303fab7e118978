#pragma once

#include <hexplanet/colour.hpp>
#include <hexplanet/planet.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace hexplanet {

/// What one cell, or the average of many, looks like from afar.
struct Texel {
    Colour colour;
    /// From 0 for land to 255 for water.
    std::uint8_t water = 0;
    std::int16_t level_m = 0;
};

/// Gives a planet's cells their colours. The planet must outlive it.
class Palette {
public:
    explicit Palette(const Planet& planet);

    Texel texel(Cell cell) const;
    /// The texels of consecutive cells.
    void texels(Cell first, std::span<Texel> out) const;

private:
    const Planet* planet_;
    std::vector<Colour> by_elevation_;
};

} // namespace hexplanet
