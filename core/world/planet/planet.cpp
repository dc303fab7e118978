#include <hexplanet/planet.hpp>

namespace hexplanet {

static_assert(sizeof(CellClimate) == 8 && std::has_unique_object_representations_v<CellClimate>);

void Planet::set_climate(Cell cell, CellClimate climate) {
    temperature_c[cell] = climate.temperature_c;
    moisture[cell] = climate.moisture;
    cover[cell] = climate.cover;
    if (!koppen.values.empty()) {
        summer_c[cell] = climate.summer_c;
        winter_c[cell] = climate.winter_c;
        rain_mm[cell] = climate.rain_mm;
        koppen[cell] = climate.koppen;
    }
}

double ocean_share(const Planet& planet) {
    const auto sea_cells = std::ranges::count_if(planet.elevation_m.values,
                                                 [](int elevation_m) { return elevation_m <= 0; });
    return static_cast<double>(sea_cells) / static_cast<double>(planet.grid.size());
}

} // namespace hexplanet
