#pragma once

#include "world/water/flow_network.hpp"

#include <span>

namespace hexplanet {

/// Ground that water could fill: its lowest cell, and the highest on the way out.
struct Hollow {
    Cell floor;
    Cell sill;
};

struct Lake {
    std::int16_t level_m = 0;
    /// Connected, and below the level; the floor first.
    std::vector<Cell> cells;
};

/// Whether silt may take the part of a hollow that is too much for its lake.
enum class Shores : std::uint8_t { kept, silted };

/// One for each sill.
std::vector<Hollow> find_hollows(const FlowNetwork& network, const Heights& elevation_m,
                                 std::span<const Cell> pits, CellWords& scratch,
                                 ProgressSlice slice);

/// The lakes that the hollows' water can keep full, highest first.
std::vector<Lake> fill_lakes(const FlowNetwork& network, const Planet& planet,
                             std::span<const Hollow> hollows, const CellWords& flow, Shores shores,
                             ProgressSlice slice);

} // namespace hexplanet
