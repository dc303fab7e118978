#include "mesh/look/legend.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

Legend theme_legend(const Planet& planet) {
    // A sample finds every theme that covers enough of the planet to be seen.
    std::array<bool, 256> seen{};
    const std::size_t step = planet.grid.size() / 50'000 | 1;
    for (std::size_t id = 0; id < planet.grid.size(); id += step) {
        seen[planet.tile_id[Cell{id}]] = true;
    }
    Legend legend{std::string(terrain_layer().title), false, {}};
    for (const Theme& theme : planet.tile_set->themes()) {
        const auto tile = std::ranges::find_if(theme.tiles, [&](TileId id) { return seen[id]; });
        if (tile != theme.tiles.end()) {
            legend.entries.push_back({theme.name, planet.tile_set->tiles()[*tile].colour});
        }
    }
    return legend;
}

} // namespace

Colour kind_colour(int index) {
    // Okabe and Ito's set, with grey in place of black.
    constexpr Colour colours[] = {rgb(0xe69f00), rgb(0x56b4e9), rgb(0x009e73), rgb(0xcc79a7),
                                  rgb(0xf0e442), rgb(0x0072b2), rgb(0xd55e00), rgb(0x999999)};
    const int round = index / 8;
    const int shade = (round + 1) / 2;
    return blend(colours[index % 8], rgb(round % 2 == 1 ? 0x000000 : 0xffffff), 0.18 * shade);
}

Colour kind_colour(const Layer& layer, int index) {
    return layer.colours.empty() ? kind_colour(index) : layer.colours[index];
}

Legend legend_of(const Planet& planet, const Layer& layer) {
    if (layer == terrain_layer()) {
        return theme_legend(planet);
    }
    Legend legend{fmt::format("{}{}{}", layer.title, layer.unit.empty() ? "" : ", ", layer.unit),
                  !layer.ramp.empty(),
                  {}};
    for (const ColourStop& stop : layer.ramp) {
        legend.entries.push_back({fmt::format("{:.0f}", stop.value), stop.colour});
    }
    if (layer.ramp.empty()) {
        for (const std::string& name : layer.names(planet)) {
            legend.entries.push_back(
                {name, kind_colour(layer, static_cast<int>(legend.entries.size()))});
        }
    }
    if (layer == layer_named("area")) {
        legend.areas = area_spread(planet.grid);
    }
    return legend;
}

} // namespace hexplanet
