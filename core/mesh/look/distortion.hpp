#pragma once

#include <hexplanet/grid.hpp>

namespace hexplanet {

/// How the cells' areas differ, each as a percentage of the mean.
struct AreaSpread {
    /// The histogram's scale, which is the same for every grid.
    static constexpr double least_percent = 40;
    static constexpr double most_percent = 130;

    double pentagon_percent = 0;
    /// Of the hexagons; 0 where there are none.
    double smallest_percent = 0;
    double largest_percent = 0;
    /// The number of cells in each even part of the scale.
    std::array<std::size_t, 45> histogram{};
};

/// Exact, from the 120th of the grid that its symmetry repeats.
AreaSpread area_spread(const Grid& grid);

} // namespace hexplanet
