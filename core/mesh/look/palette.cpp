#include "mesh/look/palette.hpp"

#include "mesh/look/legend.hpp"
#include "world/planet/traits.hpp"

#include <glm/glm.hpp>
#include <tbb/parallel_for.h>

namespace hexplanet {
namespace {

constexpr int depth_step_m = 32;

Colour tinted_by_depth(Colour water, double depth_m) {
    const double shallow = std::exp(-depth_m / 420);
    // It darkens steadily all the way down, so that ridges and trenches show.
    const double deep = std::min(depth_m / 7500, 1.0);
    return blend(blend(water, rgb(0x0a214a), deep), rgb(0x63c4c8), 0.55 * shallow);
}

glm::vec3 texture_over_colour(const Tile& tile, std::size_t offset) {
    const std::uint8_t* texel = &tile.texture->rgba[offset];
    return mix(glm::vec3(tile.colour.r, tile.colour.g, tile.colour.b),
               glm::vec3(texel[0], texel[1], texel[2]), static_cast<float>(texel[3]) / 255);
}

std::vector<Colour> area_colours(const Grid& grid, const Layer& area) {
    const std::size_t n = grid.n();
    std::vector<Colour> colours(n * n);
    tbb::parallel_for(std::size_t{0}, n, [&](std::size_t j) {
        for (std::size_t i = 0; i <= j; ++i) {
            colours[j * n + i] = colours[i * n + j] =
                colour_at(area.ramp, percent_of_mean_area(grid, Cell{j * n + i}));
        }
    });
    return colours;
}

} // namespace

Colour tinted_by_river(const Texel& texel) {
    return texel.river == 0
               ? texel.colour
               : blend(texel.colour, river_colour, std::min(0.3 + 0.13 * texel.river, 0.9));
}

Colour mean_colour(const Tile& tile) {
    if (!tile.texture) {
        return tile.colour;
    }
    glm::dvec3 sum(0);
    for (std::size_t offset = 0; offset < tile.texture->rgba.size(); offset += 4) {
        sum += texture_over_colour(tile, offset);
    }
    const glm::vec<3, std::uint8_t> mean(round(sum * (4. / tile.texture->rgba.size())));
    return {mean.r, mean.g, mean.b};
}

std::vector<std::uint8_t> texture_detail(const Tile& tile) {
    std::vector<std::uint8_t> detail(4 * TileTexture::side_px * TileTexture::side_px, 128);
    const Colour mean = mean_colour(tile);
    for (std::size_t offset = 0; tile.texture && offset < detail.size(); offset += 4) {
        const glm::vec3 change =
            texture_over_colour(tile, offset) - glm::vec3(mean.r, mean.g, mean.b);
        for (int channel = 0; channel < 3; ++channel) {
            detail[offset + channel] = static_cast<std::uint8_t>(128.49F + change[channel] / 2);
        }
    }
    return detail;
}

Palette::Palette(const Planet& planet, const Layer& layer)
    : planet_(&planet), layer_(&layer), shows_terrain_(layer == terrain_layer()),
      has_frost_(traits_of(planet.recipe).regions == 0 && planet.recipe.preset != Preset::blank) {
    if (layer == layer_named("area")) {
        by_node_ = area_colours(planet.grid, layer);
    }
    const TileSet& set = *planet.tile_set;
    for (const Tile& tile : set.tiles()) {
        by_tile_.push_back({mean_colour(tile), {}});
    }
    for (const Biome biome : {Biome::sea, Biome::lake}) {
        for (const TileId id : set.theme_for(biome).tiles) {
            by_tile_[id].wet.resize(depth_steps);
            for (int step = 0; step < depth_steps; ++step) {
                by_tile_[id].wet[step] = tinted_by_depth(by_tile_[id].dry, step * depth_step_m);
            }
        }
    }
}

inline Texel Palette::terrain_texel(Cell cell) const {
    const Planet& planet = *planet_;
    const TileColours& tile = by_tile_[planet.tile_id[cell]];
    Texel texel{tile.dry, 0, static_cast<std::int16_t>(planet.level_m(cell)),
                static_cast<std::uint8_t>(planet.drain[cell].river()), planet.region[cell]};
    // In 256ths. Wet land is a little darker, so that a biome is not one flat tone.
    const int jitter = static_cast<int>(cell_dice(cell) >> 28) - 8;
    int brightness = 256 + jitter / 2;
    if (planet.has_mapped_colour(cell)) {
        texel.colour = planet.mapped_colour[cell];
        texel.water = planet.is_water(cell) ? 255 : 0;
        brightness = 256;
    } else if (!planet.is_water(cell)) {
        brightness += (110 - planet.moisture[cell]) / 12;
        const int chill = std::max(texel.level_m - 3000, 0) / 110 - planet.temperature_c[cell];
        if (has_frost_ && chill > 0 && !planet.cover[cell].is_plateau()) {
            texel.colour = blend(texel.colour, rgb(0xf0f4f8), std::min(chill, 18) / 24.);
        }
    } else if (!tile.wet.empty()) {
        const int depth_m = texel.level_m - planet.elevation_m[cell];
        texel.colour = tile.wet[std::clamp(depth_m / depth_step_m, 0, depth_steps - 1)];
        texel.water = 255;
    }
    if (planet.has_obstacle(cell)) {
        texel.colour = blend(texel.colour, rgb(0x70382f), 0.8);
    }
    for (std::uint8_t* channel : {&texel.colour.r, &texel.colour.g, &texel.colour.b}) {
        *channel = static_cast<std::uint8_t>(std::min(255, *channel * brightness >> 8));
    }
    return texel;
}

Colour Palette::data_colour(Cell cell) const {
    const Planet& planet = *planet_;
    if (!by_node_.empty()) {
        return by_node_[cell >= planet.grid.south_pole() ? 0 : cell.id % by_node_.size()];
    }
    const double value = layer_->value(planet, cell);
    if (layer_->water == Layer::Water::hidden &&
        (std::isnan(value) ? planet.is_water(cell) : planet.is_sea(cell))) {
        return rgb(0x2a3442);
    }
    if (std::isnan(value)) {
        return rgb(0xffffff);
    }
    const Colour colour = layer_->ramp.empty() ? kind_colour(*layer_, static_cast<int>(value))
                                               : colour_at(layer_->ramp, value / layer_->per_unit);
    return layer_->water == Layer::Water::dimmed && planet.is_water(cell)
               ? blend(colour, rgb(0x10141c), 0.25)
               : colour;
}

Texel Palette::texel(Cell cell) const {
    Texel one;
    texels(cell, {&one, 1});
    return one;
}

void Palette::texels(Cell first, std::span<Texel> out) const {
    for (std::uint32_t k = 0; k < out.size(); ++k) {
        const Cell cell{first.id + k};
        out[k] = shows_terrain() ? terrain_texel(cell)
                                 : Texel{data_colour(cell), 0,
                                         static_cast<std::int16_t>(planet_->level_m(cell))};
    }
}

} // namespace hexplanet
