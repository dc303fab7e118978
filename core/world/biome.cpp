#include <hexplanet/biome.hpp>

namespace hexplanet {

std::span<const std::string_view> biome_names() {
    static constexpr std::string_view names[] = {
        "sea",    "sea_ice", "lake",      "ice",    "tundra",  "taiga",      "grassland",
        "forest", "swamp",   "shrubland", "desert", "savanna", "rainforest", "mountain"};
    return names;
}

// After Whittaker's diagram of biomes by temperature and rain.
Biome biome_of(const Habitat& habitat) {
    const auto [elevation_m, temperature_c, moisture, is_lake] = habitat;
    if (elevation_m <= 0) {
        return temperature_c <= -10 ? Biome::sea_ice : Biome::sea;
    }
    if (is_lake) {
        return Biome::lake;
    }
    if (temperature_c <= -16) {
        return Biome::ice;
    }
    if (elevation_m >= 2600) {
        return Biome::mountain;
    }
    if (temperature_c <= -8) {
        return Biome::tundra;
    }
    if (moisture < 40) {
        return temperature_c < 4 ? Biome::tundra : Biome::desert;
    }
    if (temperature_c < 5) {
        return moisture < 70 ? Biome::grassland : Biome::taiga;
    }
    if (moisture < 70) {
        return Biome::shrubland;
    }
    if (moisture >= 200 && elevation_m < 25) {
        return Biome::swamp;
    }
    if (temperature_c < 20) {
        return moisture < 120 ? Biome::grassland : Biome::forest;
    }
    return moisture < 135 ? Biome::savanna : moisture < 175 ? Biome::forest : Biome::rainforest;
}

} // namespace hexplanet
