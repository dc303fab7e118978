#include "world/temperature.hpp"

namespace hexplanet {
namespace {

constexpr AtLatitude by_the_sea_c[] = {{8, 27}, {20, 24},    {30, 20},  {40, 14.5F}, {50, 8.5F},
                                       {60, 2}, {70, -7.5F}, {80, -16}, {90, -20}};

/// What is added far from the sea: deserts bake, and long winters freeze.
constexpr AtLatitude inland_c[] = {{5, 0}, {22, 4}, {38, 1}, {50, -3}, {62, -5}, {75, -7}};

} // namespace

ClimateMap sea_level_temperature_c(const Geography& geography, const Winds& winds) {
    const auto temperature_c = [&](int row, int column) {
        const float latitude_deg = std::abs(geography.latitude_deg(row, column));
        const float maritime =
            0.7F * winds.from_west(row, column) + 0.3F * winds.from_east(row, column);
        return by_latitude(by_the_sea_c, latitude_deg) +
               (1 - maritime) * by_latitude(inland_c, latitude_deg);
    };
    return ClimateMap::of(temperature_c).blurred();
}

} // namespace hexplanet
