#include "world/climate/cell_weather.hpp"

#include "world/planet/traits.hpp"

namespace hexplanet::cell_weather {

Climate::Climate(const Planet& planet, const Geography& geography,
                 const std::array<Season, 3>& seasons)
    : detail(make_octaves(planet.recipe.seed, {"weather", 11, 0.66F, 6},
                          planet.grid.cell_width_rad())) {
    const Traits traits = traits_of(planet.recipe);
    warmth_c = static_cast<float>(traits.warmth_c);
    weather.reserve(std::size_t{ClimateMap::rows} * Climate::stride);
    for (int row = 0; row < ClimateMap::rows; ++row) {
        for (int column = 0; column <= ClimateMap::columns; ++column) {
            std::array<float, 8>& square = weather.emplace_back();
            for (int k = 0; k < 3; ++k) {
                square[k] = seasons[k].temperature_c.around(row, column);
                square[first_rain + k] =
                    static_cast<float>(traits.rainfall) * seasons[k].rain_mm.around(row, column);
            }
            square[nearby_height] = geography.height_m.around(row, column);
            square[country_height] = geography.country_m.around(row, column);
        }
    }
}

} // namespace hexplanet::cell_weather
