#pragma once

#include "world/routes/route_fares.hpp"

namespace hexplanet {

/// Pulls a route tight like a string, by replacing stretches of it with Grid::line() wherever that
/// costs no more. Its ends stay, and no cell occurs twice.
std::vector<Cell> pulled_taut(const Grid& grid, std::vector<Cell> cells, const Fares& fares,
                              const Progress* progress);

} // namespace hexplanet
