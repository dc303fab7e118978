#pragma once

#include <hexplanet/planet.hpp>

#include <span>

namespace hexplanet {

/// The members of a Planet that say where its water goes.
struct Drainage {
    CellArray<Drain> drain;
    std::vector<std::int16_t> lake_levels_m;
};

/// The drainage that a planet's elevation, moisture and temperature give as they stand.
///
/// Every land cell drains, without a loop, to the sea, a lake with no outlet, or a dry planet's
/// lowest cell. Water leaves a basin over its lowest pass, uphill if the basin holds no lake, but
/// no river climbs more than 600 m: it ends in a lake instead.
///
/// Each of `channels` is a drawn river: adjacent cells, from its spring down. All its land has a
/// river or a lake, whatever the climate. Outside lakes, each cell drains into the next, unless
/// that is higher or a loop would form. Later channels win over earlier ones.
///
/// Throws std::invalid_argument for a channel with a gap, and Cancelled.
Drainage find_drainage(const Planet& planet, Progress& progress,
                       std::span<const std::vector<Cell>> channels = {});

} // namespace hexplanet
