#include "world/climate/currents.hpp"

#include <cmath>

namespace hexplanet {
namespace {

constexpr int columns = ClimateMap::columns;

constexpr float upwelling_c = 5.7F;
constexpr float upwelling_at_deg = 20;
constexpr float warm_margin_c = 1.1F;
constexpr float warm_drift_c = 7.7F;
constexpr float cold_margin_c = 4.9F;
constexpr float margin_width_deg = 22;
constexpr float gyre_width_deg = 16;

/// What currents add at the two margins of a wide ocean.
struct Margins {
    float western_c, eastern_c;
};

Margins margins_at(int row) {
    const auto latitude_deg = static_cast<float>(std::abs(ClimateMap::place(row, 0).lat));
    const float western_c =
        warm_margin_c * bell(latitude_deg, 27, 13) - cold_margin_c * bell(latitude_deg, 53, 11);
    const float eastern_c = warm_drift_c * bell(latitude_deg, 62, 13) -
                            upwelling_c * bell(latitude_deg, upwelling_at_deg, 14);
    return {western_c, eastern_c};
}

/// Degrees of arc along a row from each square to the nearest coast behind it.
std::array<float, columns> sea_behind_deg(const ClimateMap& open_sea, int row, int east) {
    std::array<float, columns> behind_deg{};
    float run_deg = 360;
    for (int step = 0; step < 2 * columns; ++step) {
        const int column = east > 0 ? step % columns : columns - 1 - step % columns;
        run_deg = open_sea(row, column) > 0.5F
                      ? run_deg + ClimateMap::step_deg * ClimateMap::width(row)
                      : 0;
        behind_deg[column] = run_deg;
    }
    return behind_deg;
}

} // namespace

ClimateMap current_warmth_c(const Geography& geography) {
    // Currents pass round islands.
    const ClimateMap open_sea = geography.sea.blurred(4);
    ClimateMap warmth_c;
    for (int row = 0; row < ClimateMap::rows; ++row) {
        const auto [western_c, eastern_c] = margins_at(row);
        const auto to_west_deg = sea_behind_deg(open_sea, row, 1);
        const auto to_east_deg = sea_behind_deg(open_sea, row, -1);
        for (int column = 0; column < columns; ++column) {
            const float basin_deg = to_west_deg[column] + to_east_deg[column];
            warmth_c(row, column) = (1 - bell(basin_deg, 0, gyre_width_deg)) *
                                    (western_c * bell(to_west_deg[column], 0, margin_width_deg) +
                                     eastern_c * bell(to_east_deg[column], 0, margin_width_deg));
        }
    }
    // The mean of the sea alone, or the land would dilute the very margins that matter.
    const ClimateMap spread_c = warmth_c.blurred(6);
    const ClimateMap sea_nearby = open_sea.blurred(6);
    return ClimateMap::of([&](int row, int column) {
        return spread_c(row, column) / std::max(sea_nearby(row, column), 0.5F);
    });
}

ClimateMap coastal_warmth_c(const Geography& geography) {
    ClimateMap warmth_c;
    for (int row = 0; row < ClimateMap::rows; ++row) {
        const auto [western_c, eastern_c] = margins_at(row);
        for (int column = 0; column < columns; ++column) {
            const float sea_to_east = geography.near_sea.around(row, column + 5) -
                                      geography.near_sea.around(row, column - 5);
            warmth_c(row, column) =
                std::abs(sea_to_east) * (sea_to_east > 0 ? western_c : eastern_c);
        }
    }
    return warmth_c;
}

} // namespace hexplanet
