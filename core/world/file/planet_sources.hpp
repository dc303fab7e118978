// The blocks of a planet file that say what the planet was made from.
#pragma once

#include "world/file/planet_blocks.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// The most bytes in a seed, or in the name of a file or a tile.
inline constexpr std::size_t max_saved_text_bytes = TileSet::max_bytes;

struct PlanetSources {
    Recipe recipe;
    std::shared_ptr<const TileSet> tile_set;
    int made_by = 0;
};

void write_sources(BlockWriter& blocks, const PlanetSources& sources);
/// Throws as `blocks` does, and whatever a recipe, an image or a tile set throws when it is wrong.
PlanetSources read_sources(BlockReader& blocks);
/// Reads only the settings that are numbers or names, and the generator's version.
PlanetSources read_header(BlockReader& blocks);

} // namespace hexplanet
