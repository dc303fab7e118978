#include "world/file/planet_layers.hpp"

#include "world/file/migration.hpp"
#include "world/layers/layers.hpp"

#include <numeric>

namespace hexplanet {
namespace {

template <class Row, class T>
void write_column(BlockWriter& blocks, std::string_view name, const std::vector<Row>& rows,
                  T Row::*field) {
    std::vector<T> column(rows.size());
    std::ranges::transform(rows, column.begin(), field);
    blocks.write(name, column);
}

/// Rising ids are written as the steps between them, which are nearly all 1 and pack to nothing.
template <class Row>
void write_cells(BlockWriter& blocks, std::string_view name, const std::vector<Row>& rows,
                 Cell Row::*field) {
    std::vector<std::uint32_t> steps(rows.size());
    std::ranges::transform(rows, steps.begin(), [&](const Row& row) { return (row.*field).id; });
    std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
    blocks.write(name, steps);
}

std::vector<Cell> read_cells(BlockReader& blocks, std::string_view name, const Grid& grid) {
    std::vector<Cell> cells = blocks.at_most<Cell>(name, grid.size());
    for (std::size_t k = 1; k < cells.size(); ++k) {
        cells[k].id += cells[k - 1].id;
    }
    return cells;
}

} // namespace

void write_layers(BlockWriter& blocks, const World& world) {
    // One at a time, since each is a copy.
    for_each_array([&](const Layer& layer, auto member) {
        if (!(world.planet().*member).values.empty()) {
            blocks.write(layer.name, (world.unedited_part(std::array{layer.name}).*member).values);
        }
    });
    blocks.write("lakes", world.unedited_part({}).lake_levels_m);
}

void write_water_changes(BlockWriter& blocks, const WaterChanges& all) {
    blocks.write("settled.lakes", all.lake_levels_m);
    write_column(blocks, "settled.cells", all.changes, &WaterChanges::Change::cell);
    write_column(blocks, "settled.drain", all.changes, &WaterChanges::Change::drain);
    write_column(blocks, "settled.tile", all.changes, &WaterChanges::Change::tile);
    if (!all.shores.empty()) {
        write_column(blocks, "shore.cells", all.shores, &WaterChanges::Shore::cell);
        write_column(blocks, "shore.elevations", all.shores, &WaterChanges::Shore::elevation_m);
    }
    if (!all.climates.empty()) {
        write_cells(blocks, "climate.cells", all.climates, &WaterChanges::Weather::cell);
        write_column(blocks, "climate", all.climates, &WaterChanges::Weather::climate);
    }
}

void write_shaped_ground(BlockWriter& blocks, const ShapedGround& ground) {
    std::vector<Cell> lakes;
    for (const ShapedGround::Spot& spot : ground.spots) {
        if (spot.is_lake) {
            lakes.push_back(spot.cell);
        }
    }
    write_cells(blocks, "shaped.cells", ground.spots, &ShapedGround::Spot::cell);
    write_column(blocks, "shaped.elevations", ground.spots, &ShapedGround::Spot::elevation_m);
    blocks.write("shaped.lakes", lakes);
    for (const std::vector<Cell>& channel : ground.channels) {
        blocks.write("shaped.channel", channel);
    }
}

std::optional<ShapedGround> read_shaped_ground(BlockReader& blocks, const Grid& grid) {
    if (!blocks.next_is("shaped.cells")) {
        return std::nullopt;
    }
    const std::vector<Cell> cells = read_cells(blocks, "shaped.cells", grid);
    const auto elevations_m = blocks.exactly<std::int16_t>("shaped.elevations", cells.size());
    const auto lakes = blocks.at_most<Cell>("shaped.lakes", cells.size());
    ShapedGround ground;
    reserve_large(ground.spots, cells.size());
    auto lake = lakes.begin();
    for (std::size_t k = 0; k < cells.size(); ++k) {
        const bool is_lake = lake != lakes.end() && *lake == cells[k];
        lake += is_lake ? 1 : 0;
        ground.spots.push_back({cells[k], elevations_m[k], is_lake});
    }
    for (std::size_t room = EditLimits::max_listed_cells; blocks.next_is("shaped.channel");) {
        room -= ground.channels.emplace_back(blocks.at_most<Cell>("shaped.channel", room)).size();
        room -= std::min<std::size_t>(room, 100);
        if (ground.channels.back().empty()) {
            throw DamagedPlanet("a drawn river has no cells");
        }
    }
    return ground;
}

Planet read_layers(BlockReader& blocks, const PlanetSources& sources) {
    Planet planet{sources.recipe, Grid(sources.recipe.n, sources.recipe.layout)};
    planet.tile_set = sources.tile_set;
    for_each_array([&]<class T>(const Layer& layer, CellArray<T> Planet::*member) {
        const bool is_there = layer.type == Layer::Type::colour
                                  ? planet.recipe.colours != nullptr
                                  : !layer.may_be_missing || blocks.next_is(layer.name);
        if (is_there) {
            (planet.*member).values = blocks.exactly<T>(layer.name, planet.grid.size());
        }
    });
    if (planet.cover.values.empty()) {
        write_down_cover(planet);
    }
    planet.lake_levels_m = blocks.at_most<std::int16_t>("lakes", Drain::max_lakes);
    return planet;
}

WaterChanges read_water_changes(BlockReader& blocks, const Grid& grid) {
    WaterChanges all{{}, blocks.at_most<std::int16_t>("settled.lakes", Drain::max_lakes)};
    const auto cells = blocks.at_most<Cell>("settled.cells", grid.size());
    const auto drains = blocks.exactly<Drain>("settled.drain", cells.size());
    const auto tiles = blocks.exactly<TileId>("settled.tile", cells.size());
    reserve_large(all.changes, cells.size());
    for (std::size_t k = 0; k < cells.size(); ++k) {
        all.changes.push_back({cells[k], drains[k], tiles[k]});
    }
    if (blocks.next_is("shore.cells")) {
        const auto shores = blocks.at_most<Cell>("shore.cells", grid.size());
        const auto elevations_m = blocks.exactly<std::int16_t>("shore.elevations", shores.size());
        for (std::size_t k = 0; k < shores.size(); ++k) {
            all.shores.push_back({shores[k], elevations_m[k]});
        }
    }
    if (blocks.next_is("climate.cells")) {
        const std::vector<Cell> places = read_cells(blocks, "climate.cells", grid);
        const auto climates = blocks.exactly<CellClimate>("climate", places.size());
        reserve_large(all.climates, places.size());
        for (std::size_t k = 0; k < places.size(); ++k) {
            all.climates.push_back({places[k], climates[k]});
        }
    }
    return all;
}

} // namespace hexplanet
