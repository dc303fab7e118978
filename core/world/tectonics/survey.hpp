#pragma once

#include "world/erosion/land.hpp"

namespace hexplanet {

/// A seed's land on a coarse grid that is the same for every N. Choices about the whole globe are
/// made on it.
struct Survey {
    Grid grid{24};
    CellArray<std::int16_t> root_height{std::vector<std::int16_t>(grid.size())};

    /// The connected areas above a root height, the largest first.
    std::vector<std::vector<Cell>> areas_above(int least) const;
    /// From each cell to the largest sea, two cells or more from any shore if it is that wide.
    CellArray<int> steps_to_open_sea() const;
};

} // namespace hexplanet
