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

constexpr int least_lake_depth_m = 25;

/// Smaller lakes would be speckle.
std::size_t least_lake_cells(const Grid& grid);

/// On the Earth, a little less than the Caspian Sea. Measured heights miss narrow gorges, so their
/// wide hollows, like the Congo's, are seldom real: there the limit is about Lake Superior.
std::size_t most_lake_cells(const Grid& grid, bool is_measured);

/// The size of the lake that loses this flow to the air.
std::size_t lake_cells_fed_by(const Grid& grid, std::uint32_t flow);

/// Raises water from a hollow's floor until it reaches the sill or would cover too many cells.
Lake flood(const FlowNetwork& network, const Heights& elevation_m, Hollow hollow,
           std::size_t most_cells);

/// Which cell is the sill, where several on the way out are equally high.
enum class Sill : std::uint8_t { first, last };

/// One for each sill.
std::vector<Hollow> find_hollows(const FlowNetwork& network, const Heights& elevation_m,
                                 std::span<const Cell> pits, Sill which, CellWords& scratch,
                                 ProgressSlice slice);

/// The lakes that the hollows' water can keep full, highest first.
std::vector<Lake> fill_lakes(const FlowNetwork& network, const Planet& planet,
                             std::span<const Hollow> hollows, const CellWords& flow, Shores shores,
                             ProgressSlice slice);

} // namespace hexplanet
