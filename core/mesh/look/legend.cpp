#include "mesh/look/legend.hpp"

#include "world/planet/traits.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

// Cynthia Brewer's colour-blind-safe schemes: Blues and YlOrBr, RdBu, BrBG and PuOr.
constexpr ColourStop elevation_ramp[] = {
    {-8000, rgb(0x08306b)}, {-4000, rgb(0x2171b5)}, {-1000, rgb(0x6baed6)},
    {0, rgb(0xc6dbef)},     {1, rgb(0xfff7bc)},     {500, rgb(0xfec44f)},
    {1500, rgb(0xec7014)},  {3000, rgb(0x993404)},  {6000, rgb(0x4a1a04)}};
constexpr ColourStop temperature_ramp[] = {
    {-40, rgb(0x053061)}, {-25, rgb(0x2166ac)}, {-10, rgb(0x92c5de)}, {0, rgb(0xf7f7f7)},
    {10, rgb(0xf4a582)},  {25, rgb(0xb2182b)},  {40, rgb(0x67001f)}};
constexpr ColourStop moisture_ramp[] = {{0, rgb(0x8c510a)},
                                        {25, rgb(0xdfc27d)},
                                        {50, rgb(0xf5f5f5)},
                                        {75, rgb(0x5ab4ac)},
                                        {100, rgb(0x01665e)}};
constexpr ColourStop area_ramp[] = {
    {40, rgb(0x2d004b)},  {70, rgb(0x8073ac)},  {90, rgb(0xd8daeb)}, {100, rgb(0xf7f7f7)},
    {110, rgb(0xfdb863)}, {120, rgb(0xe08214)}, {130, rgb(0x7f3b08)}};

Legend scale_legend(std::string title, Layer layer) {
    Legend legend{std::move(title), true, {}};
    for (const ColourStop& stop : layer_ramp(layer)) {
        legend.entries.push_back({fmt::format("{:.0f}", stop.value), stop.colour});
    }
    return legend;
}

Legend theme_legend(const Planet& planet) {
    // A sample finds every theme that covers enough of the planet to be seen.
    std::array<bool, 256> seen{};
    const std::size_t step = planet.grid.size() / 50'000 | 1;
    for (std::size_t id = 0; id < planet.grid.size(); id += step) {
        seen[planet.tile_id[Cell{id}]] = true;
    }
    Legend legend{"Themes", false, {}};
    for (const Theme& theme : planet.tile_set->themes()) {
        const auto tile = std::ranges::find_if(theme.tiles, [&](TileId id) { return seen[id]; });
        if (tile != theme.tiles.end()) {
            legend.entries.push_back({theme.name, planet.tile_set->tiles()[*tile].colour});
        }
    }
    return legend;
}

Legend kind_legend(std::string title, int count) {
    Legend legend{std::move(title), false, {}};
    for (int index = 0; index < count; ++index) {
        legend.entries.push_back({std::to_string(index), kind_colour(index)});
    }
    return legend;
}

} // namespace

std::span<const std::string_view> layer_names() {
    static constexpr std::string_view names[] = {"terrain", "elevation", "temperature", "moisture",
                                                 "region",  "area",      "sheet"};
    return names;
}

std::span<const ColourStop> layer_ramp(Layer layer) {
    switch (layer) {
    case Layer::elevation:
        return elevation_ramp;
    case Layer::temperature:
        return temperature_ramp;
    case Layer::moisture:
        return moisture_ramp;
    case Layer::area:
        return area_ramp;
    default:
        return {};
    }
}

Colour kind_colour(int index) {
    // Okabe and Ito's set, with grey in place of black.
    constexpr Colour colours[] = {rgb(0xe69f00), rgb(0x56b4e9), rgb(0x009e73), rgb(0xcc79a7),
                                  rgb(0xf0e442), rgb(0x0072b2), rgb(0xd55e00), rgb(0x999999)};
    const int round = index / 8;
    const int shade = (round + 1) / 2;
    return blend(colours[index % 8], rgb(round % 2 == 1 ? 0x000000 : 0xffffff), 0.18 * shade);
}

Legend legend_of(const Planet& planet, Layer layer) {
    switch (layer) {
    case Layer::elevation:
        return scale_legend("Elevation, m", layer);
    case Layer::temperature:
        return scale_legend("Mean temperature, °C", layer);
    case Layer::moisture:
        return scale_legend("Moisture, %", layer);
    case Layer::area: {
        Legend legend = scale_legend("Area, % of the mean", layer);
        legend.areas = area_spread(planet.grid);
        return legend;
    }
    case Layer::region:
        return kind_legend("Region", std::max(1, traits_of(planet.recipe).regions));
    case Layer::sheet:
        return kind_legend("Sheet t", 5);
    case Layer::terrain:
        break;
    }
    return theme_legend(planet);
}

} // namespace hexplanet
