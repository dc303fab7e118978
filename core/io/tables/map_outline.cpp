#include "io/tables/map_outline.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

constexpr std::int64_t quarter_turn = 90 * MapPoint::per_degree;
constexpr std::int64_t half_turn = 2 * quarter_turn;
constexpr std::int64_t full_turn = 4 * quarter_turn;
constexpr std::int64_t longest_step = MapPoint::per_degree;
/// Points this near the 180th meridian are put on it, so that no cut leaves a sliver.
constexpr std::int64_t meridian_reach = 100;

struct Vertex {
    glm::dvec3 direction;
    MapPoint point;
};

Vertex vertex_at(const glm::dvec3& direction) {
    const LatLon place = to_lat_lon(direction);
    const std::int64_t lon = std::llrint(place.lon * MapPoint::per_degree);
    return {direction,
            {half_turn - std::abs(lon) < meridian_reach ? half_turn : lon,
             std::llrint(place.lat * MapPoint::per_degree)}};
}

/// The change of longitude, the short way round.
std::int64_t eastward(MapPoint from, MapPoint to) {
    const std::int64_t change = to.lon - from.lon;
    return change + (change > half_turn ? -full_turn : change < -half_turn ? full_turn : 0);
}

/// Extends a path that ends at `from`, letting its longitude run past ±180°. Halving treats both
/// ends alike, so the cell across the edge gets the same points.
void add_edge(MapRing& path, const Vertex& from, const Vertex& to) {
    const std::int64_t east = eastward(from.point, to.point);
    if (std::max(std::abs(east), std::abs(to.point.lat - from.point.lat)) <= longest_step) {
        path.push_back({path.back().lon + east, to.point.lat});
        return;
    }
    const Vertex middle = vertex_at(glm::normalize(from.direction + to.direction));
    add_edge(path, from, middle);
    add_edge(path, middle, to);
}

/// Once round the cell, without the return to the start.
MapRing boundary(const Around<glm::dvec3>& corners) {
    const Vertex first = vertex_at(corners[0]);
    MapRing path;
    path.reserve(corners.size() + 1);
    path.push_back(first.point);
    Vertex from = first;
    for (std::size_t k = 1; k <= corners.size(); ++k) {
        const Vertex to = k < corners.size() ? vertex_at(corners[k]) : first;
        add_edge(path, from, to);
        from = to;
    }
    path.pop_back();
    return path;
}

MapRing moved_east(MapRing ring, std::int64_t east) {
    for (MapPoint& point : ring) {
        point.lon += east;
    }
    return ring;
}

MapPoint crossing(MapPoint a, MapPoint b, std::int64_t lon) {
    // Always from west to east, so that both cells round alike.
    const auto [west, east] = a.lon < b.lon ? std::pair(a, b) : std::pair(b, a);
    const double share =
        static_cast<double>(lon - west.lon) / static_cast<double>(east.lon - west.lon);
    return {lon, west.lat + std::llrint(share * static_cast<double>(east.lat - west.lat))};
}

enum class Side : std::int8_t { west = -1, east = 1 };

/// What lies on one side of a meridian, which the ring must cross just twice.
MapRing part_of(const MapRing& ring, Side side, std::int64_t lon) {
    const auto depth = [&](MapPoint point) { return (point.lon - lon) * static_cast<int>(side); };
    MapRing part;
    MapPoint before = ring.back();
    for (const MapPoint point : ring) {
        if (std::min(before.lon, point.lon) < lon && lon < std::max(before.lon, point.lon)) {
            part.push_back(crossing(before, point, lon));
        }
        if (depth(point) >= 0) {
            part.push_back(point);
        }
        before = point;
    }
    return part;
}

/// Three turns of the boundary cover the map wherever it starts. It runs east round the north pole
/// (`sign` 1) and west round the south (−1).
MapRing polar_cap(const MapRing& one_turn, int sign) {
    MapRing band;
    for (int turn = -1; turn <= 1; ++turn) {
        const MapRing moved = moved_east(one_turn, full_turn * turn * sign);
        band.insert(band.end(), moved.begin(), moved.end());
    }
    band.push_back({band.back().lon, sign * quarter_turn});
    band.push_back({band.front().lon, sign * quarter_turn});
    return part_of(part_of(band, Side::west, half_turn), Side::east, -half_turn);
}

} // namespace

MapOutline map_outline(const Grid& grid, Cell cell) {
    MapRing ring = boundary(grid.corners(cell));
    if (cell >= grid.south_pole()) {
        return {polar_cap(ring, cell == grid.north_pole() ? 1 : -1), {}};
    }
    const auto [west, east] = std::ranges::minmax(ring, {}, &MapPoint::lon);
    // Brings the western end onto the map; only the eastern can then overhang.
    const std::int64_t shift = west.lon < -half_turn   ? full_turn
                               : west.lon >= half_turn ? -full_turn
                                                       : 0;
    ring = moved_east(std::move(ring), shift);
    if (east.lon + shift <= half_turn) {
        return {std::move(ring), {}};
    }
    return {part_of(ring, Side::west, half_turn),
            moved_east(part_of(ring, Side::east, half_turn), -full_turn)};
}

} // namespace hexplanet
