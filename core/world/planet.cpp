#include <hexplanet/planet.hpp>

#include <xxhash.h>

namespace hexplanet {

double ocean_share(const Planet& planet) {
    const auto sea_cells = std::ranges::count_if(planet.elevation_m.values,
                                                 [](int elevation_m) { return elevation_m <= 0; });
    return static_cast<double>(sea_cells) / static_cast<double>(planet.grid.size());
}

std::uint64_t planet_hash(const Planet& planet) {
    // A layer's length already tells N.
    const auto bytes = std::as_bytes(std::span(planet.elevation_m.values));
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(),
                                static_cast<std::uint64_t>(planet.grid.layout()));
}

} // namespace hexplanet
