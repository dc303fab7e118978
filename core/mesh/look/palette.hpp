#pragma once

#include "mesh/look/look.hpp"

#include <hexplanet/planet.hpp>

#include <span>
#include <vector>

namespace hexplanet {

/// What one cell, or the average of many, looks like from afar.
struct Texel {
    Colour colour;
    /// From 0 for land and ice to 255 for open water.
    std::uint8_t water = 0;
    /// Without terraces, which would band the shading.
    std::int16_t level_m = 0;
    /// The size of the river to draw; 0 for none.
    std::uint8_t river = 0;
    std::uint8_t region = 0;
};

inline constexpr Colour river_colour{62, 140, 190};
inline constexpr Colour shore_colour{196, 236, 232};

/// A texel's colour where its river is too thin to draw as a line.
Colour tinted_by_river(const Texel& texel);

/// A tile as it is seen from afar: its texture over its colour, averaged.
Colour mean_colour(const Tile& tile);

/// How a tile's texture differs from its mean colour, halved and plus 128, as RGBA.
std::vector<std::uint8_t> texture_detail(const Tile& tile);

/// A few well-mixed bits that belong to a cell, to vary its look.
inline std::uint32_t cell_dice(Cell cell) {
    std::uint32_t bits = cell.id * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca77U;
    return bits ^ bits >> 13;
}

/// Gives a planet's cells the colours of a layer. The planet must outlive it.
class Palette {
public:
    Palette(const Planet& planet, const Layer& layer);

    /// Whether shores, rivers, textures and props belong in the picture.
    bool shows_terrain() const { return shows_terrain_; }
    Texel texel(Cell cell) const;
    /// The texels of consecutive cells.
    void texels(Cell first, std::span<Texel> out) const;

private:
    static constexpr int depth_steps = 256;

    struct TileColours {
        Colour dry;
        /// By depth; empty for ice, which hides the water.
        std::vector<Colour> wet;
    };

    Texel terrain_texel(Cell cell) const;
    Colour data_colour(Cell cell) const;

    const Planet* planet_;
    const Layer* layer_;
    bool shows_terrain_;
    /// Where tiles follow the climate, cold and high ground whitens towards the ice.
    bool has_frost_;
    std::vector<TileColours> by_tile_;
    /// For the area layer: the colours of one square, since all ten are alike.
    std::vector<Colour> by_node_;
};

} // namespace hexplanet
