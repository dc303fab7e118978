#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Gives each cell a theme from its biome or its region, then one of that theme's tiles by weight.
/// Pentagons that are to lie under mountains get an impassable tile.
class Tiler {
public:
    Tiler(const Recipe& recipe, const TileSet& set);

    TileId draw(Cell cell, Biome biome, int region) const;
    /// Fills `tile_id` for some cells.
    void lay(Planet& planet, CellRun run) const;

private:
    inline TileId choose(Cell cell, Biome biome, int region) const;

    struct Draw {
        Draw(const TileSet& set, const Theme& theme);

        std::vector<TileId> tiles;
        /// A 32-bit random number draws the first tile whose limit is above it.
        std::vector<std::uint64_t> limits;
    };

    std::vector<Draw> by_biome_;
    std::vector<Draw> by_region_;
    /// For the pentagons, by region. Empty unless they lie under mountains.
    std::vector<TileId> peaks_;
    Grid grid_;
    std::uint64_t seed_;
};

/// Fills `tile_set` and `tile_id` from the other layers.
void lay_tiles(Planet& planet, ProgressSlice slice);

} // namespace hexplanet
