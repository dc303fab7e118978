#pragma once

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// The members of a Planet that say where its water goes.
struct Drainage {
    CellArray<Drain> drain;
    std::vector<std::int16_t> lake_levels_m;
};

/// The drainage that a planet's elevation, moisture and temperature give as they stand.
///
/// Every land cell drains, without a loop, to the sea or to a dry planet's lowest cell. Water
/// leaves a basin over its lowest pass, uphill if the basin holds no lake. Throws Cancelled.
Drainage find_drainage(const Planet& planet, Progress& progress);

} // namespace hexplanet
