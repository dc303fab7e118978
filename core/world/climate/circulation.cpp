#include "world/climate/circulation.hpp"

#include <cmath>

namespace hexplanet {
namespace {

constexpr int rows = ClimateMap::rows;
constexpr int columns = ClimateMap::columns;

constexpr float belt_swing_deg = 5.9F;
constexpr float belt_over_land_deg = 3.9F;
constexpr float belt_land_radius_deg = 9.9F;
constexpr float storm_swing_deg = 2.9F;
constexpr float highland_heat_per_km = 1;
constexpr float low_radius_deg = 34;
constexpr float winter_high_share = 0.91F;
constexpr float round_lows = 16;
constexpr float into_lows = 22;
constexpr float westerlies = 2.7F;
constexpr float trades_end_deg = 29;
constexpr float to_the_belt = 0.27F;
constexpr float monsoon_westerlies = 1.2F;
constexpr float jet_per_km = 1.2F;
constexpr float monsoon_draw = 1.5F;
constexpr float highland_shadow = 0.38F;
constexpr float margin_flow = 0.71F;

/// Land, and high land all the more, heats the air in summer.
ClimateMap heating_of(const Geography& geography) {
    return ClimateMap::of([&](int row, int column) {
        return 1 - geography.sea(row, column) +
               highland_heat_per_km * geography.height_m(row, column) / 1000;
    });
}

std::array<float, columns> rain_belt_deg(const ClimateMap& heating, float sun) {
    const ClimateMap wide = heating.blurred_along_rows(belt_land_radius_deg);
    std::array<float, columns> summer_land{};
    float all_weights = 0;
    for (int row = 0; row < rows; ++row) {
        const auto latitude_deg = static_cast<float>(ClimateMap::place(row, 0).lat);
        const float weight = bell(sun < 0 ? -latitude_deg : latitude_deg, 22, 10);
        all_weights += weight;
        for (int column = 0; column < columns; ++column) {
            summer_land[column] += weight * wide(row, column);
        }
    }
    std::array<float, columns> belt_deg{};
    for (int column = 0; column < columns; ++column) {
        belt_deg[column] =
            sun * (belt_swing_deg + belt_over_land_deg * summer_land[column] / all_weights);
    }
    return belt_deg;
}

ClimateMap local_pressure_of(const ClimateMap& heating, float sun) {
    return ClimateMap::of([&](int row, int column) {
        const auto latitude_deg = static_cast<float>(ClimateMap::place(row, 0).lat);
        const float summer = sun * std::clamp(latitude_deg / 25, -1.0F, 1.0F);
        const float heat = summer > 0 ? summer : winter_high_share * summer;
        return -heat * ClimateMap::width(row) * heating(row, column);
    });
}

ClimateMap pressure_of(const ClimateMap& heating, float sun) {
    ClimateMap pressure = local_pressure_of(heating, sun);
    for (int row = 0; row < rows; ++row) {
        const float mean = pressure.mean_of_row(row);
        for (int column = 0; column < columns; ++column) {
            pressure(row, column) -= mean;
        }
    }
    return pressure.blurred(low_radius_deg);
}

/// How far the land in some direction stands above a place, within the reach of a jet.
inline float wall_m(const ClimateMap& height_m, int row, int column, int north, int east) {
    float top_m = 0;
    for (int away = 2; away <= 8; away += 2) {
        top_m = std::max(top_m, height_m.around(row + north * away, column + east * away));
    }
    return std::max(top_m - height_m(row, column) - 400, 0.0F);
}

} // namespace

PressureSystems::PressureSystems(const Geography& geography, float sun_now) : sun(sun_now) {
    const ClimateMap heating = heating_of(geography);
    belt_at_deg = rain_belt_deg(heating, sun);
    pressure = pressure_of(heating, sun);
}

PressureSystems PressureSystems::after(const Geography& was, const Geography& now) const {
    // Half as wide as other lows, and so half as deep, for winds of the same strength.
    constexpr float radius_deg = low_radius_deg / 2;
    PressureSystems changed = *this;
    changed.pressure = pressure + local_pressure_of(heating_of(now) - heating_of(was), sun / 2)
                                      .blurred_within(radius_deg, radius_deg);
    return changed;
}

Circulation::Circulation(const Geography& geography, const PressureSystems& systems) {
    const float sun = systems.sun;
    const ClimateMap& pressure = systems.pressure;
    const ClimateMap& barrier_m = geography.barrier_m;
    const ClimateMap& sea = geography.near_sea;
    for (int row = 0; row < rows; ++row) {
        const auto row_deg = static_cast<float>(ClimateMap::place(row, 0).lat);
        const float spin = std::clamp(row_deg / 15, -1.0F, 1.0F);
        const float tropical = bell(row_deg, 0, 32);
        for (int column = 0; column < columns; ++column) {
            const float from_belt_deg =
                geography.latitude_deg(row, column) -
                (tropical * systems.belt_at_deg[column] + (1 - tropical) * sun * storm_swing_deg);
            const float away_deg = std::abs(from_belt_deg);
            const float rise_east =
                (pressure.around(row, column + 1) - pressure.around(row, column - 1)) /
                (2 * ClimateMap::step_deg * std::max(ClimateMap::width(row), 0.3F));
            const float rise_north =
                (pressure.around(row + 1, column) - pressure.around(row - 1, column)) /
                (2 * ClimateMap::step_deg);
            const float zonal = std::clamp((away_deg - trades_end_deg) / 12, -1.0F, 1.0F);
            // Air that has crossed the equator on its way to the belt is turned eastwards.
            const float crossed = std::clamp(-row_deg * from_belt_deg / 40, 0.0F, 1.0F);
            // The trades turn polewards along a range that bars their way, as a low-level jet,
            // and more widely round the western end of each ocean's high.
            const float subtropical = bell(std::abs(row_deg), 28, 15);
            const float turned =
                subtropical *
                (jet_per_km * std::min(wall_m(barrier_m, row, column, 0, -1), 2000.0F) / 1000 +
                 margin_flow * (sea.around(row, column + 5) - sea.around(row, column - 5)) / 2);
            const float shelter =
                std::clamp(sun * spin, 0.0F, 1.0F) * bell(std::abs(row_deg), 20, 14) *
                std::min(wall_m(barrier_m, row, column, row_deg < 0 ? -1 : 1, 0) / 3000, 1.0F);

            const float range_to_west_m =
                std::max(barrier_m.around(row, column - 2), barrier_m.around(row, column - 4));
            lee_m(row, column) =
                std::max(zonal, 0.0F) * std::max(range_to_west_m - barrier_m(row, column), 0.0F) +
                highland_shadow * bell(std::abs(row_deg), 42, 10) *
                    wall_m(barrier_m, row, column, row_deg < 0 ? 1 : -1, 0);
            sheltered(row, column) = shelter;
            belt_deg(row, column) = from_belt_deg;
            east(row, column) = (zonal < 0 ? zonal : zonal * westerlies * bell(away_deg, 48, 24)) +
                                monsoon_westerlies * crossed - round_lows * spin * rise_north -
                                into_lows * rise_east;
            north(row, column) =
                -to_the_belt * std::clamp(from_belt_deg / 5, -1.0F, 1.0F) * bell(away_deg, 8, 15) +
                round_lows * spin * rise_east - into_lows * rise_north +
                spin * (turned + monsoon_draw * shelter);
            poleward(row, column) = round_lows * spin * spin * rise_east + turned;
        }
    }
}

} // namespace hexplanet
