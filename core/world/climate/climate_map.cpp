#include "world/climate/climate_map.hpp"

#include <numeric>

namespace hexplanet {
namespace {

constexpr int rows = ClimateMap::rows;
constexpr int columns = ClimateMap::columns;

const glm::dvec3& on_meridian(int row) {
    static const std::array<glm::dvec3, rows> all = [] {
        std::array<glm::dvec3, rows> directions;
        for (int k = 0; k < rows; ++k) {
            directions[k] = to_direction({ClimateMap::place(k, 0).lat, 0});
        }
        return directions;
    }();
    return all[row];
}

/// The mean of 2·reach + 1 squares, where `reach` may have a fraction.
ClimateMap boxed_along_rows(const ClimateMap& map, float radius_deg) {
    ClimateMap out;
    for (int row = 0; row < rows; ++row) {
        const float reach = std::min(radius_deg / ClimateMap::step_deg / ClimateMap::width(row),
                                     0.5F * columns - 1);
        const int whole = static_cast<int>(reach);
        // Three turns of the row, so that nothing needs to wrap.
        std::array<float, 3 * std::size_t{columns}> turns;
        for (int column = 0; column < columns; ++column) {
            turns[column] = turns[column + columns] = turns[column + 2 * columns] =
                map(row, column);
        }
        const float* const west = &turns[columns - whole];
        const float* const ahead = &turns[columns + whole + 1];
        float sum = std::accumulate(west, ahead, 0.0F);
        std::array<float, columns> sums;
        for (int column = 0; column < columns; ++column) {
            sums[column] = sum;
            sum += ahead[column] - west[column];
        }
        for (int column = 0; column < columns; ++column) {
            const float rims = ahead[column] + west[column - 1];
            out(row, column) = (sums[column] + (reach - float(whole)) * rims) / (2 * reach + 1);
        }
    }
    return out;
}

ClimateMap boxed_along_columns(const ClimateMap& map, float radius_deg) {
    const float reach = radius_deg / ClimateMap::step_deg;
    const int whole = static_cast<int>(reach);
    ClimateMap out;
    for (int row = 0; row < rows; ++row) {
        for (int away = -whole - 1; away <= whole + 1; ++away) {
            const float weight =
                (away < -whole || away > whole ? reach - float(whole) : 1) / (2 * reach + 1);
            const int from = std::clamp(row + away, 0, rows - 1);
            for (int column = 0; column < columns; ++column) {
                out(row, column) += weight * map(from, column);
            }
        }
    }
    return out;
}

/// Calls add(away, weight) for each square of a tent that falls to nothing `reach` squares away.
template <class Add>
void for_each_of_tent(float reach, const Add& add) {
    const int whole = static_cast<int>(reach);
    const float all = reach * float(2 * whole + 1) - float(whole * (whole + 1));
    for (int away = -whole; away <= whole; ++away) {
        add(away, (reach - float(std::abs(away))) / all);
    }
}

} // namespace

ClimateMap ClimateMap::blurred_within(float along_rows_deg, float along_columns_deg) const {
    ClimateMap out;
    for (int row = 0; row < rows; ++row) {
        const float* const values = &values_[row * columns];
        if (std::all_of(values, values + columns, [](float value) { return value == 0; })) {
            continue;
        }
        std::array<float, 3 * std::size_t{columns}> turns;
        for (int turn = 0; turn < 3; ++turn) {
            std::copy_n(values, columns, &turns[turn * columns]);
        }
        std::array<float, columns> line{};
        for_each_of_tent(std::min(along_rows_deg / step_deg / width(row), float{columns}),
                         [&](int away, float weight) {
                             for (int column = 0; column < columns; ++column) {
                                 line[column] += weight * turns[columns + column + away];
                             }
                         });
        for_each_of_tent(along_columns_deg / step_deg, [&](int away, float weight) {
            // What passes a pole comes back.
            const int past = row + away;
            const int to = past < 0 ? -1 - past : std::min(past, 2 * rows - 1 - past);
            for (int column = 0; column < columns; ++column) {
                out(to, column) += weight * line[column];
            }
        });
    }
    return out;
}

// Two boxes make a tent, which has no edges to show.
ClimateMap ClimateMap::blurred_along_rows(float radius_deg) const {
    return boxed_along_rows(boxed_along_rows(*this, radius_deg / 2), radius_deg / 2);
}

ClimateMap ClimateMap::blurred(float radius_deg) const {
    ClimateMap map = boxed_along_columns(
        boxed_along_columns(blurred_along_rows(radius_deg), radius_deg / 2), radius_deg / 2);
    // All columns meet at a pole, where any difference between them would show as a star.
    for (const int row : {0, rows - 1}) {
        std::fill_n(&map(row, 0), columns, map.mean_of_row(row));
    }
    return map;
}

float ClimateMap::mean_of_row(int row) const {
    const auto first = values_.begin() + row * columns;
    return std::accumulate(first, first + columns, 0.0F) / columns;
}

float ClimateMap::northness(int row) {
    return static_cast<float>(on_meridian(row).y);
}

float ClimateMap::width(int row) {
    return static_cast<float>(on_meridian(row).x);
}

} // namespace hexplanet
