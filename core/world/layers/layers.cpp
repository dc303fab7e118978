#include "world/layers/layers.hpp"

#include "world/planet/traits.hpp"

#include <numbers>
#include <stdexcept>

namespace hexplanet {
namespace {

using enum Layer::Type;
using Names = std::vector<std::string>;
using Of = const Planet&;

// Cynthia Brewer's colour-blind-safe schemes: Blues and YlOrBr, RdBu, BrBG and PuOr.
constexpr ColourStop height_ramp[] = {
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
constexpr ColourStop rain_ramp[] = {{0, rgb(0x8c510a)},    {250, rgb(0xdfc27d)},
                                    {500, rgb(0xf5f5f5)},  {1000, rgb(0x80cdc1)},
                                    {2000, rgb(0x35978f)}, {3000, rgb(0x003c30)}};
// As on most maps of them: blue, red, green, violet and grey for A to E.
constexpr Colour koppen_colours[] = {
    rgb(0x1d3fbf), rgb(0x2f74d9), rgb(0x6aaef0), rgb(0xd9402f), rgb(0xf09a8f), rgb(0xeba53c),
    rgb(0xf5d87a), rgb(0xb4e060), rgb(0x6fcf57), rgb(0x3d9c33), rgb(0xefe94a), rgb(0xc4c23a),
    rgb(0x8f8f28), rgb(0xa3ebad), rgb(0x6bbd7a), rgb(0x3f8c55), rgb(0x5fd8e0), rgb(0x45aedb),
    rgb(0x1f7d85), rgb(0x134a5c), rgb(0xe070e0), rgb(0xb347b8), rgb(0x863a8f), rgb(0x8f6b94),
    rgb(0xb3b3f2), rgb(0x7d84d6), rgb(0x5557ad), rgb(0x37277d), rgb(0xb5b5b5), rgb(0xeef1f4)};
// Eight hues in three tones, in an order that keeps like colours apart.
constexpr Colour plate_colours[] = {
    rgb(0xd9605a), rgb(0x58b56b), rgb(0x8f78d6), rgb(0xe3c94f), rgb(0x548fdb), rgb(0xe8954a),
    rgb(0x45b8b5), rgb(0xd673b5), rgb(0xb3e0a6), rgb(0xcdbcf2), rgb(0xf5ebad), rgb(0xaacdf5),
    rgb(0xf7cba1), rgb(0xa6e6e0), rgb(0xf2bbdf), rgb(0xf2aca6), rgb(0x5a4596), rgb(0x968428),
    rgb(0x2f5c9c), rgb(0x9c5c26), rgb(0x24787a), rgb(0x8f3f78), rgb(0x963835), rgb(0x357540)};
static_assert(std::size(plate_colours) == plate_count);
constexpr ColourStop area_ramp[] = {
    {40, rgb(0x2d004b)},  {70, rgb(0x8073ac)},  {90, rgb(0xd8daeb)}, {100, rgb(0xf7f7f7)},
    {110, rgb(0xfdb863)}, {120, rgb(0xe08214)}, {130, rgb(0x7f3b08)}};

template <auto Array>
double stored(Of planet, Cell cell) {
    return (planet.*Array).values.empty() ? Layer::nothing
                                          : static_cast<double>((planet.*Array)[cell]);
}

/// For a member of Planet that takes a cell.
template <auto Member>
double asked(Of planet, Cell cell) {
    return static_cast<double>((planet.*Member)(cell));
}

Names numbers_below(int count) {
    Names names;
    for (int number = 0; number < count; ++number) {
        names.push_back(std::to_string(number));
    }
    return names;
}

Names tile_names(Of planet) {
    Names names;
    for (const Tile& tile : planet.tile_set->tiles()) {
        names.push_back(tile.name);
    }
    return names;
}

// Released hashes and files fix the order of those with storage: add new ones after them.
constexpr Layer all_layers[] = {
    {.name = "terrain", .is_in_records = false, .title = "Themes"},
    {.name = "elevation",
     .storage = &Planet::elevation_m,
     .value = stored<&Planet::elevation_m>,
     .early_column = 0,
     .title = "Elevation",
     .unit = "m",
     .ramp = height_ramp},
    {.name = "temperature",
     .storage = &Planet::temperature_c,
     .value = stored<&Planet::temperature_c>,
     .early_column = 7,
     .title = "Mean temperature",
     .unit = "°C",
     .ramp = temperature_ramp},
    {.name = "moisture",
     .storage = &Planet::moisture,
     .value = stored<&Planet::moisture>,
     .early_column = 8,
     .title = "Moisture",
     .unit = "%",
     .ramp = moisture_ramp,
     .per_unit = 2.55,
     .water = Layer::Water::hidden},
    {.name = "drain", .storage = &Planet::drain, .is_in_records = false},
    {.name = "region",
     .storage = &Planet::region,
     .value = stored<&Planet::region>,
     .names =
         [](Of planet) { return numbers_below(std::max(1, traits_of(planet.recipe).regions)); },
     .early_column = 4,
     .title = "Region",
     .water = Layer::Water::dimmed},
    {.name = "tile",
     .type = name,
     .storage = &Planet::tile_id,
     .value = stored<&Planet::tile_id>,
     .names = tile_names,
     .early_column = 2},
    {.name = "level",
     .value = asked<&Planet::level_m>,
     .title = "Level",
     .unit = "m",
     .ramp = std::span(height_ramp).subspan(3)},
    {.name = "obstacle",
     .type = boolean,
     .storage = &Planet::obstacles,
     .value = asked<&Planet::has_obstacle>,
     .names =
         [](Of) {
             return Names{"open", "obstacle"};
         },
     .title = "Obstacles",
     .water = Layer::Water::dimmed},
    {.name = "colour",
     .type = colour,
     .storage = &Planet::mapped_colour,
     .value = [](Of planet, Cell cell) -> double {
         const auto [r, g, b] = planet.colour(cell);
         return r << 16 | g << 8 | b;
     },
     .early_column = 10},
    {.name = "summer",
     .storage = &Planet::summer_c,
     .may_be_missing = true,
     .value = stored<&Planet::summer_c>,
     .title = "Warmest month",
     .unit = "°C",
     .ramp = temperature_ramp},
    {.name = "winter",
     .storage = &Planet::winter_c,
     .may_be_missing = true,
     .value = stored<&Planet::winter_c>,
     .title = "Coldest month",
     .unit = "°C",
     .ramp = temperature_ramp},
    {.name = "rain",
     .storage = &Planet::rain_mm,
     .may_be_missing = true,
     .value = stored<&Planet::rain_mm>,
     .title = "Rain",
     .unit = "mm a year",
     .ramp = rain_ramp,
     .water = Layer::Water::hidden},
    {.name = "koppen",
     .type = name,
     .storage = &Planet::koppen,
     .may_be_missing = true,
     .value =
         [](Of planet, Cell cell) {
             return planet.is_water(cell) ? Layer::nothing : stored<&Planet::koppen>(planet, cell);
         },
     .names = [](Of) { return Names(koppen_names().begin(), koppen_names().end()); },
     .title = "Köppen class",
     .colours = koppen_colours,
     .water = Layer::Water::hidden},
    {.name = "cover", .storage = &Planet::cover, .may_be_missing = true, .is_in_records = false},
    {.name = "plates",
     .storage = &Planet::plate,
     .may_be_missing = true,
     .value = stored<&Planet::plate>,
     .names =
         [](Of planet) { return numbers_below(planet.plate.values.empty() ? 0 : plate_count); },
     .title = "Tectonic plate",
     .colours = plate_colours,
     .water = Layer::Water::dimmed},
    {.name = "water", .type = boolean, .value = asked<&Planet::is_water>, .early_column = 1},
    {.name = "cost",
     .type = real,
     .value = [](Of planet, Cell cell) { return planet.cost(cell).value_or(Layer::nothing); },
     .early_column = 3},
    {.name = "flows_to",
     .value =
         [](Of planet, Cell cell) {
             const std::optional<Cell> lower = planet.flows_to(cell);
             return lower ? lower->id : Layer::nothing;
         },
     .early_column = 5},
    {.name = "river",
     .value = [](Of planet, Cell cell) -> double { return planet.drain[cell].river(); },
     .early_column = 6},
    {.name = "biome",
     .type = name,
     .value = asked<&Planet::biome>,
     .names = [](Of) { return Names(biome_names().begin(), biome_names().end()); },
     .early_column = 9},
    {.name = "area",
     .type = real,
     .value = [](Of planet, Cell cell) { return percent_of_mean_area(planet.grid, cell); },
     .is_in_records = false,
     .title = "Area",
     .unit = "% of the mean",
     .ramp = area_ramp,
     .shades_relief = false},
    {.name = "sheet",
     .value =
         [](Of planet, Cell cell) {
             return cell < planet.grid.south_pole() ? planet.grid.coords(cell).t : Layer::nothing;
         },
     .names = [](Of) { return numbers_below(5); },
     .is_in_records = false,
     .title = "Sheet t",
     .water = Layer::Water::dimmed},
};

} // namespace

std::span<const Layer> layers() {
    return all_layers;
}

const Layer& layer_named(std::string_view wanted) {
    const auto* found = std::ranges::find(all_layers, wanted, &Layer::name);
    if (found == std::end(all_layers)) {
        throw std::invalid_argument("there is no layer named '" + std::string(wanted) + "'");
    }
    return *found;
}

const Layer& terrain_layer() {
    return all_layers[0];
}

std::span<const std::string_view> shown_layer_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> shown;
        for (const Layer& layer : all_layers) {
            if (!layer.title.empty()) {
                shown.push_back(layer.name);
            }
        }
        return shown;
    }();
    return names;
}

double percent_of_mean_area(const Grid& grid, Cell cell) {
    return 25 / std::numbers::pi * grid.area(cell) * static_cast<double>(grid.size());
}

} // namespace hexplanet
