#include "world/file/migration.hpp"

namespace hexplanet {
namespace {

Biome lowland_in_format_1(int temperature_c, int moisture) {
    if (temperature_c <= -16) {
        return Biome::ice;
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
    if (temperature_c < 21) {
        return moisture < 118 ? Biome::grassland : Biome::forest;
    }
    if (moisture < 145) {
        return Biome::savanna;
    }
    return moisture < 175 ? Biome::forest : Biome::rainforest;
}

} // namespace

void write_down_cover(Planet& planet) {
    planet.cover.values.resize(planet.grid.size());
    std::ranges::transform(planet.temperature_c.values, planet.moisture.values,
                           planet.cover.values.begin(), [](int temperature_c, int moisture) {
                               return Cover(lowland_in_format_1(temperature_c, moisture), false);
                           });
}

} // namespace hexplanet
