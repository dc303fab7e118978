#include "world/file/planet_layers.hpp"

#include "world/file/migration.hpp"
#include "world/layers/layers.hpp"

namespace hexplanet {
namespace {

template <class Row, class T>
void write_column(BlockWriter& blocks, std::string_view name, const std::vector<Row>& rows,
                  T Row::*field) {
    std::vector<T> column(rows.size());
    std::ranges::transform(rows, column.begin(), field);
    blocks.write(name, column);
}

} // namespace

void write_layers(BlockWriter& blocks, const World& world) {
    const Planet part = world.unedited_part();
    for_each_array([&](const Layer& layer, auto member) {
        const Planet& holder = (part.*member).values.empty() ? world.planet() : part;
        if (!(holder.*member).values.empty()) {
            blocks.write(layer.name, (holder.*member).values);
        }
    });
    blocks.write("lakes", part.lake_levels_m);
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
    all.changes.reserve(cells.size());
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
    return all;
}

} // namespace hexplanet
