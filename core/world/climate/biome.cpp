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
    if (elevation_m <= 0 || is_lake) {
        const Biome open_water = is_lake ? Biome::lake : Biome::sea;
        return temperature_c <= -10 ? Biome::sea_ice : open_water;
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
    if (temperature_c < 3) {
        if (moisture >= 100) {
            return Biome::taiga;
        }
        return temperature_c < 0 || moisture < 60 ? Biome::tundra : Biome::grassland;
    }
    // Heat dries the ground, so it takes more rain to end a hot desert than a cool one.
    const int desert_below = temperature_c < 15 ? 62 : 70;
    if (moisture < desert_below) {
        return Biome::desert;
    }
    if (moisture < desert_below + 18) {
        return Biome::shrubland;
    }
    if (moisture >= 200 && elevation_m < 25) {
        return Biome::swamp;
    }
    if (temperature_c < 21) {
        return moisture < 118 ? Biome::grassland : Biome::forest;
    }
    if (moisture < 145) {
        return Biome::savanna;
    }
    return moisture < 175 ? Biome::forest : Biome::rainforest;
}

} // namespace hexplanet
