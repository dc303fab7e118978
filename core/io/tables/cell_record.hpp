#pragma once

#include <hexplanet/planet.hpp>

#include <string>

namespace hexplanet {

/// A cell's place, shape and neighbours as JSON on one line. Numbers read back exactly.
std::string cell_record(const Grid& grid, Cell cell);

/// The same, followed by the terrain fields.
std::string cell_record(const Planet& planet, Cell cell);

} // namespace hexplanet
