#include <hexplanet/biome.hpp>

namespace hexplanet {

std::span<const std::string_view> biome_names() {
    static constexpr std::string_view names[] = {
        "sea",    "sea_ice", "lake",      "ice",    "tundra",  "taiga",      "grassland",
        "forest", "swamp",   "shrubland", "desert", "savanna", "rainforest", "mountain"};
    return names;
}

Biome biome_of(const Habitat& habitat) {
    const auto [elevation_m, temperature_c, moisture, cover, is_lake] = habitat;
    if (elevation_m <= 0 || is_lake) {
        const Biome open_water = is_lake ? Biome::lake : Biome::sea;
        return temperature_c <= -10 ? Biome::sea_ice : open_water;
    }
    if (cover.lowland() == Biome::ice) {
        return Biome::ice;
    }
    if (elevation_m >= 2600 && !cover.is_plateau()) {
        return Biome::mountain;
    }
    return moisture >= 200 && elevation_m < 25 && temperature_c >= 3 ? Biome::swamp
                                                                     : cover.lowland();
}

} // namespace hexplanet
