#pragma once

#include <hexplanet/grid.hpp>

#include <numbers>
#include <span>
#include <string_view>
#include <vector>

namespace hexplanet {

/// For giving angles as lengths.
inline constexpr double planet_radius_km = 6371;

/// One stroke of a shaping brush. It belongs to no grid, and gains detail with N as generated land
/// does. No height changes farther than its width from its path, except in a river's channel and in
/// the cells that the path itself crosses.
struct Shape {
    /// The numbers are stored in files.
    enum class Kind : std::uint8_t { land, sea, range, lake, river, raise, smooth };

    static constexpr double min_width_rad = 1 / planet_radius_km;
    static constexpr double max_width_rad = std::numbers::pi / 2;
    static constexpr std::size_t max_points = 10'000;

    Kind kind = Kind::land;
    /// Joined by great circles. A river runs from the first point to the last.
    std::vector<LatLon> path;
    /// From one side to the other. A river's is that of its valley, and may be 0.
    double width_rad = 0;
    /// Of a range's peaks, or what `raise` adds, which may be negative.
    int height_m = 0;

    friend bool operator==(const Shape& a, const Shape& b);
};

/// Indexed by the enum.
std::span<const std::string_view> shape_kind_names();

/// Throws std::invalid_argument, with the cause and the remedy, for a shape that cannot be drawn.
void validate(const Shape& shape);

/// What shapes make of a planet, before any cell is painted.
struct ShapedGround {
    struct Spot {
        Cell cell;
        std::int16_t elevation_m = 0;
        /// Whether it holds water whatever the climate.
        bool is_lake = false;
        friend bool operator==(const Spot&, const Spot&) = default;
    };
    /// Each cell at most once.
    std::vector<Spot> spots;
    /// The drawn rivers: adjacent cells, from the spring down.
    std::vector<std::vector<Cell>> channels;
};

} // namespace hexplanet
