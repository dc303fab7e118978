// Climate is worked out on a coarse lattice that is the same for every N, so that its cost is
// fixed and a planet keeps its deserts and forests as N changes.
#pragma once

#include <hexplanet/grid.hpp>

#include <algorithm>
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

    /// Averaged over about this many degrees of arc on each side. Columns are left as they are by
    /// the second.
    ClimateMap blurred(float radius_deg) const;
    ClimateMap blurred_along_rows(float radius_deg) const;
    /// Much the same, but nothing at all comes from this far or further, not even by rounding.
    ClimateMap blurred_within(float along_rows_deg, float along_columns_deg) const;
    float mean_of_row(int row) const;

    /// The sine and the cosine of a row's latitude.
    static float northness(int row);
    static float width(int row);

private:
    static int wrap(int column) {
        return column < 0 ? column + columns : column >= columns ? column - columns : column;
    }

    std::vector<float> values_ = std::vector<float>(std::size_t{rows} * columns);
};

inline ClimateMap operator+(const ClimateMap& a, const ClimateMap& b) {
    return ClimateMap::of([&](int row, int column) { return a(row, column) + b(row, column); });
}

inline ClimateMap operator-(const ClimateMap& a, const ClimateMap& b) {
    return ClimateMap::of([&](int row, int column) { return a(row, column) - b(row, column); });
}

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

/// 1 at `centre`, a half at `width` from it, and soon nothing.
inline float bell(float value, float centre, float width) {
    const float away = (value - centre) / width;
    const float fall = 1 + 0.189F * away * away;
    return 1 / (fall * fall * fall * fall);
}

/// Close to 2 to a power between −12 and 8, with the same bits on every machine.
inline float doubled(float times) {
    float root = 1 + std::clamp(times, -12.0F, 8.0F) * (0.6931F / 32);
    for (int squaring = 0; squaring < 5; ++squaring) {
        root *= root;
    }
    return root;
}

} // namespace hexplanet
