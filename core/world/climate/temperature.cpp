#include "world/climate/temperature.hpp"

#include <cmath>

namespace hexplanet {
namespace {

constexpr ByLatitude by_the_sea_c{{8, 27}, {20, 24},    {30, 20},  {40, 15}, {50, 8.5F},
                                  {60, 2}, {70, -7.5F}, {80, -16}, {90, -20}};

/// What is added far from the sea: deserts bake, and long winters freeze.
constexpr ByLatitude inland_c{{5, 0}, {22, 3}, {40, 2}, {50, -3}, {62, -5}, {75, -7}};

} // namespace

ClimateMap sea_level_temperature_c(const Geography& geography, const Winds& winds) {
    const auto temperature_c = [&](int row, int column) {
        const float latitude_deg = std::abs(geography.latitude_deg(row, column));
        const float maritime =
            0.7F * winds.from_west(row, column) + 0.3F * winds.from_east(row, column);
        // Cloudy provinces are cooler, which gives the ice its gulfs and capes.
        return by_the_sea_c(latitude_deg) + (1 - maritime) * inland_c(latitude_deg) -
               latitude_deg / 30 * geography.dampness(row, column);
    };
    return ClimateMap::of(temperature_c).blurred();
}

} // namespace hexplanet
