#include "world/tiles/peak_tile.hpp"

#include <tuple>

namespace hexplanet {

std::optional<TileId> peak_tile(const TileSet& set, bool has_territories, const Theme* territory) {
    // The built-in tiles follow the user's own, in their order.
    const int own_tiles = set.plain() - TileSet::built_in()->plain();
    const Theme* const mountains = &set.theme_for(Biome::mountain);
    const auto merit = [&](const Theme& theme, TileId id) {
        const Tile& tile = set.tiles()[id];
        const bool is_peak = tile.prop == Prop::peak;
        const bool is_at_home = &theme == territory;
        return std::tuple(is_peak && is_at_home, &theme == mountains, is_peak,
                          tile.prop == Prop::rock, is_at_home, set.medium_of(id) == Medium::land,
                          tile.weight);
    };
    std::optional<TileId> best;
    decltype(merit(*mountains, 0)) best_merit;
    for (const Theme& theme : set.themes()) {
        const bool is_shown = theme.biomes.empty() == has_territories;
        for (const TileId id : theme.tiles) {
            if (!set.tiles()[id].cost && (id < own_tiles || is_shown) &&
                set.medium_of(id) != Medium::water && (!best || merit(theme, id) > best_merit)) {
                best = id;
                best_merit = merit(theme, id);
            }
        }
    }
    return best;
}

} // namespace hexplanet
