#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace hexplanet {

enum class Biome : std::uint8_t {
    sea,
    sea_ice,
    lake,
    ice,
    tundra,
    taiga,
    grassland,
    forest,
    swamp,
    shrubland,
    desert,
    savanna,
    rainforest,
    mountain,
};

/// What tile sets call each biome, indexed by the enum.
std::span<const std::string_view> biome_names();

constexpr bool is_water(Biome biome) {
    return biome == Biome::sea || biome == Biome::sea_ice || biome == Biome::lake;
}

/// What decides a cell's biome.
struct Habitat {
    int elevation_m = 0;
    int temperature_c = 0;
    /// From 0 to 255.
    int moisture = 0;
    bool is_lake = false;
};

Biome biome_of(const Habitat& habitat);

} // namespace hexplanet
