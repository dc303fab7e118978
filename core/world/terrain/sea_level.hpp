#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// The height of the highest peak, and the depth of the deepest sea, where nothing else sets them.
constexpr int peak_m = 6000;

/// How heights become metres once the sea has been placed among them.
enum class Profile : std::uint8_t {
    /// They are root heights. Land is ranked, and takes the Earth's proportions: wide lowlands and
    /// few peaks.
    natural,
    /// The sea as in `natural`, and all land at one height.
    level,
    /// In proportion, with the limits of std::int16_t at ±peak_m.
    stretched,
    /// They are metres already, and only shift.
    metres,
};

/// Turns heights into metres above a sea that covers the share `ocean` of the cells, or as near
/// to it as is possible while cells of equal height stay equal. `mountains` is the trait,
/// and acts on the natural profile alone.
void flood(const Grid& grid, CellArray<std::int16_t>& heights, double ocean, Profile profile,
           double mountains, ProgressSlice slice);

} // namespace hexplanet
