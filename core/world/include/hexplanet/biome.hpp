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

/// What the climate makes of a place's land, in one byte.
class Cover {
public:
    constexpr Cover() = default;
    constexpr Cover(Biome lowland, bool is_plateau)
        : bits_(static_cast<std::uint8_t>(2 * static_cast<int>(lowland) + (is_plateau ? 1 : 0))) {}

    /// The biome where the ground is neither a mountain nor a swamp.
    constexpr Biome lowland() const { return static_cast<Biome>(bits_ / 2); }
    /// High ground that is level is no mountain.
    constexpr bool is_plateau() const { return bits_ % 2 != 0; }
    friend constexpr bool operator==(Cover, Cover) = default;

private:
    std::uint8_t bits_ = 0;
};

/// What decides a cell's biome.
struct Habitat {
    int elevation_m = 0;
    int temperature_c = 0;
    /// From 0 to 255.
    int moisture = 0;
    Cover cover;
    bool is_lake = false;
};

constexpr Biome biome_of(const Habitat& habitat) {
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
