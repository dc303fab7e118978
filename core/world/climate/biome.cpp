#include <hexplanet/biome.hpp>

namespace hexplanet {

std::span<const std::string_view> biome_names() {
    static constexpr std::string_view names[] = {
        "sea",    "sea_ice", "lake",      "ice",    "tundra",  "taiga",      "grassland",
        "forest", "swamp",   "shrubland", "desert", "savanna", "rainforest", "mountain"};
    return names;
}

} // namespace hexplanet
