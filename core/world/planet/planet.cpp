#include <hexplanet/planet.hpp>

namespace hexplanet {

double ocean_share(const Planet& planet) {
    const auto sea_cells = std::ranges::count_if(planet.elevation_m.values,
                                                 [](int elevation_m) { return elevation_m <= 0; });
    return static_cast<double>(sea_cells) / static_cast<double>(planet.grid.size());
}

} // namespace hexplanet
