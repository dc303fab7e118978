// A cell's shape on the plane of longitude and latitude.
#pragma once

#include <hexplanet/grid.hpp>

namespace hexplanet {

/// In whole units, so that moving a point by 360° is exact and neighbours agree on it.
struct MapPoint {
    static constexpr std::int64_t per_degree = 1'000'000'000;

    std::int64_t lon = 0;
    std::int64_t lat = 0;
    friend bool operator==(MapPoint, MapPoint) = default;
};

/// Counter-clockwise and within ±180°; the first point is not repeated.
using MapRing = std::vector<MapPoint>;

struct MapOutline {
    MapRing ring;
    /// The part that lies across the 180th meridian; empty for most cells.
    MapRing beyond;
};

/// Edges follow great circles in steps of at most 1° each way, with the same points in both cells.
/// A pole's cell reaches along the whole top or bottom of the map. Together they tile the map.
MapOutline map_outline(const Grid& grid, Cell cell);

} // namespace hexplanet
