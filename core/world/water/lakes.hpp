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
    /// All connected cells below the level, the floor first.
    std::vector<Cell> cells;
};

/// Whether the way out of a hollow may be cut deeper, which lets a lake stand below the sill.
enum class Outlets : std::uint8_t { kept, carved };

/// The hollows that are deep enough for a lake.
std::vector<Hollow> find_hollows(const FlowNetwork& network, const Heights& elevation_m,
                                 std::span<const Cell> pits, CellWords& scratch,
                                 ProgressSlice slice);

/// The lakes that the hollows' water can keep full, highest first.
std::vector<Lake> fill_lakes(const FlowNetwork& network, const Planet& planet,
                             std::span<const Hollow> hollows, const CellWords& flow,
                             Outlets outlets, ProgressSlice slice);

} // namespace hexplanet
