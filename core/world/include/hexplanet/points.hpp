#pragma once

#include <hexplanet/grid.hpp>

#include <string>
#include <vector>

namespace hexplanet {

struct Point {
    LatLon place;
    /// UTF-8; it may be empty.
    std::string label;
};

/// Places to mark on a planet, in the order of their file's rows.
struct PointTable {
    static constexpr std::size_t max_points = 10'000'000;

    /// The file's, without its folder.
    std::string name;
    std::vector<Point> points;
};

} // namespace hexplanet
