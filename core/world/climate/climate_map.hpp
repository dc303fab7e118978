// Climate is worked out on a coarse lattice that is the same for every N, so that its cost is
// fixed and a planet keeps its deserts and forests as N changes.
#pragma once

#include <hexplanet/planet.hpp>

#include <array>
#include <cstddef>
#include <initializer_list>
#include <vector>

namespace hexplanet {

/// One number at the middle of each 2° square of latitude and longitude. Rows run north from the
/// south pole, and columns east from 180°.
class ClimateMap {
public:
    static constexpr int rows = 90;
    static constexpr int columns = 2 * rows;
    static constexpr float step_deg = 180.0F / rows;

    /// The map of value(row, column).
    template <class Function>
    static ClimateMap of(const Function& value) {
        ClimateMap map;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                map(row, column) = value(row, column);
            }
        }
        return map;
    }

    static LatLon place(int row, int column) {
        return {(row + 0.5) * step_deg - 90, (column + 0.5) * step_deg - 180};
    }

    float& operator()(int row, int column) { return values_[row * columns + column]; }
    float operator()(int row, int column) const { return values_[row * columns + column]; }

    /// Takes places just off the map too: columns wrap round, and rows stop at the poles.
    float around(int row, int column) const {
        return (*this)(std::clamp(row, 0, rows - 1), wrap(column));
    }

    /// Interpolates, with `row` from 0 to rows − 1 and `column` from 0 to 2·columns − 1.
    float between(float row, float column) const {
        const int south = std::min(static_cast<int>(row), rows - 2);
        const int west = static_cast<int>(column);
        const auto along = [&](int at) {
            const float first = (*this)(at, wrap(west));
            return first + ((*this)(at, wrap(west + 1)) - first) * (column - float(west));
        };
        const float first = along(south);
        return first + (along(south + 1) - first) * (row - float(south));
    }

    /// Each value averaged with its eight neighbours, and each polar row with itself.
    ClimateMap blurred() const;

private:
    static int wrap(int column) {
        return column < 0 ? column + columns : column >= columns ? column - columns : column;
    }

    std::vector<float> values_ = std::vector<float>(std::size_t{rows} * columns);
};

/// A quantity that varies with latitude: straight lines between points, and level beyond them.
class ByLatitude {
public:
    struct Point {
        int latitude_deg = 0;
        float value = 0;
    };

    /// Takes points from south to north.
    constexpr ByLatitude(std::initializer_list<Point> points) {
        Point low{-limit_deg, points.begin()->value};
        for (const Point& high : points) {
            draw(low, high);
            low = high;
        }
        draw(low, {limit_deg + 1, low.value});
    }

    float operator()(float latitude_deg) const {
        const float at = std::clamp(latitude_deg + limit_deg, 0.0F, 2.0F * limit_deg - 1);
        const int below = static_cast<int>(at);
        return values_[below] + (values_[below + 1] - values_[below]) * (at - float(below));
    }

private:
    static constexpr int limit_deg = 90;

    constexpr void draw(Point from, Point to) {
        const int length_deg = to.latitude_deg - from.latitude_deg;
        for (int step = 0; step < length_deg; ++step) {
            values_[limit_deg + from.latitude_deg + step] =
                from.value + (to.value - from.value) * float(step) / float(length_deg);
        }
    }

    std::array<float, 2 * limit_deg + 1> values_{};
};

/// What a planet offers the weather.
struct Geography {
    Geography(const Grid& grid, const CellArray<std::int16_t>& elevation_m, std::string_view seed);

    /// From 0 for land to 1 for open sea.
    ClimateMap sea;
    /// The sea counts as 0 m.
    ClimateMap height_m;
    /// The latitude, with a seeded meander, so that the belts of climate are not circles.
    ClimateMap latitude_deg;
    /// Seeded noise, mostly between -1 and 1, for what makes a province wetter than the next.
    ClimateMap dampness;
    /// From 0 where seas are wide enough to drive the weather, to 1 for a planet with none.
    float landlocked = 0;
};

} // namespace hexplanet
