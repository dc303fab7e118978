#pragma once

#include <hexplanet/grid.hpp>

#include <memory>
#include <string>
#include <vector>

namespace hexplanet {

/// One use of a brush, on the grid where it was painted.
struct Stroke {
    /// The numbers are stored in files.
    enum class Kind : std::uint8_t { tile = 0, elevation = 1, block = 2, unblock = 3, erase = 4 };

    Grid grid;
    Kind kind = Kind::tile;
    /// By name, so that it outlives a change of tile set. A name that the set lacks paints nothing.
    std::string tile{};
    std::vector<Cell> cells{};
    /// For Kind::elevation, one for each cell: metres above whatever the sea level is.
    std::vector<std::int16_t> elevations_m{};
};

/// Oldest first. Cheap to copy.
using Edits = std::vector<std::shared_ptr<const Stroke>>;

/// The stroke at the same place on another grid: every cell whose centre it covers, and every cell
/// that holds the centre of one of its own, so that nothing vanishes. A cell may appear more than
/// once, and the last counts.
Stroke project(const Stroke& stroke, const Grid& grid);

} // namespace hexplanet
