#pragma once

#include <hexplanet/tile_set.hpp>

namespace hexplanet {

/// What one tile set file holds.
struct TileSetContents {
    std::vector<Tile> tiles;
    std::vector<Theme> themes;
    std::vector<std::shared_ptr<const TileTexture>> textures;
};

/// Throws std::runtime_error that names the place and the fault.
TileSetContents read_tile_set(const std::string& json, const TileSet::TextureReader& read_texture);

} // namespace hexplanet
