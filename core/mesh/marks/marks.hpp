#pragma once

#include <hexplanet/colour.hpp>
#include <hexplanet/grid.hpp>

#include <cstdint>

namespace hexplanet {

/// A highlight on a cell's top. Later marks cover earlier ones.
struct Mark {
    Cell cell;
    Colour colour;
    /// From 0 to 1.
    float fill_opacity = 0;
    float outline_px = 0;
    friend bool operator==(const Mark&, const Mark&) = default;
};

} // namespace hexplanet
