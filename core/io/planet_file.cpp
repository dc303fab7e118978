// The format is described in docs/formats.md.
#include "io/planet_file.hpp"

#include "io/atomic_file.hpp"
#include "io/planet_sources.hpp"
#include "io/planet_strokes.hpp"

#include <hexplanet/parallel.hpp>
#include <hexplanet/traits.hpp>

#include <fmt/core.h>

namespace hexplanet {
namespace {

constexpr std::string_view block_names[] = {"header",
                                            "seed",
                                            "heightmap.name",
                                            "heightmap",
                                            "colours.name",
                                            "colours",
                                            "tiles.name",
                                            "texture.name",
                                            "texture",
                                            "tiles",
                                            "points.name",
                                            "points",
                                            "points.label_sizes",
                                            "points.labels",
                                            "elevation",
                                            "temperature",
                                            "moisture",
                                            "drain",
                                            "region",
                                            "tile",
                                            "colour",
                                            "lakes",
                                            "stroke",
                                            "stroke.tile",
                                            "stroke.cells",
                                            "stroke.elevations",
                                            "settled.lakes",
                                            "settled.cells",
                                            "settled.drain",
                                            "settled.tile"};

constexpr std::size_t layer_bytes_per_cell = 8;
constexpr float unpacked_share = 0.8F;
constexpr float checked_share = 0.9F;

/// Visits the layers of a planet, const or not, in the file's order.
void for_each_layer(auto& planet, const auto& visit) {
    visit("elevation", planet.elevation_m);
    visit("temperature", planet.temperature_c);
    visit("moisture", planet.moisture);
    visit("drain", planet.drain);
    visit("region", planet.region);
    visit("tile", planet.tile_id);
    if (planet.recipe.colours) {
        visit("colour", planet.mapped_colour);
    }
}

void write_layers(BlockWriter& blocks, const Planet& planet) {
    for_each_layer(planet, [&](auto name, const auto& layer) { blocks.write(name, layer.values); });
    blocks.write("lakes", planet.lake_levels_m);
}

void write_consequences(BlockWriter& blocks, const Consequences& consequences) {
    const auto write_column = [&]<class T>(auto name, T Consequences::Change::*field) {
        std::vector<T> column(consequences.changes.size());
        std::ranges::transform(consequences.changes, column.begin(), field);
        blocks.write(name, column);
    };
    blocks.write("settled.lakes", consequences.lake_levels_m);
    write_column("settled.cells", &Consequences::Change::cell);
    write_column("settled.drain", &Consequences::Change::drain);
    write_column("settled.tile", &Consequences::Change::tile);
}

std::vector<std::int16_t> read_lakes(BlockReader& blocks, std::string_view name) {
    auto levels_m = blocks.at_most<std::int16_t>(name, Drain::max_lakes);
    if (std::ranges::any_of(levels_m, [](int level_m) { return level_m < 0; })) {
        throw DamagedPlanet("a lake lies below the sea");
    }
    return levels_m;
}

bool is_valid(const Grid& grid, Cell cell, Drain drain, std::size_t lakes) {
    const int edge = drain.edge().value_or(0);
    return (edge < 5 || (edge == 5 && !grid.is_pentagon(cell))) &&
           drain.river() <= Drain::max_river &&
           (!drain.is_lake() || static_cast<std::size_t>(drain.lake()) < lakes);
}

[[noreturn]] void refuse(Cell cell) {
    throw DamagedPlanet(fmt::format(
        "cell {} names a cell, tile, region, river, lake or edge that does not exist", cell.id));
}

void check_layers(const Planet& planet, Stage stage) {
    const int regions = std::max(1, traits_of(planet.recipe).regions);
    const std::size_t tiles = planet.tile_set->tiles().size();
    for_each_run(planet.grid, 1 << 16, stage, [&](CellRun run) {
        for (Cell cell = run.first; cell.id < run.first.id + run.count; ++cell.id) {
            if (planet.tile_id[cell] >= tiles || planet.region[cell] >= regions ||
                !is_valid(planet.grid, cell, planet.drain[cell], planet.lake_levels_m.size())) {
                refuse(cell);
            }
        }
    });
}

Planet read_layers(BlockReader& blocks, const PlanetSources& sources) {
    Planet planet{sources.recipe, Grid(sources.recipe.n, sources.recipe.layout)};
    planet.tile_set = sources.tile_set;
    for_each_layer(planet, [&]<class T>(auto name, CellArray<T>& layer) {
        layer.values = blocks.exactly<T>(name, planet.grid.size());
    });
    planet.lake_levels_m = read_lakes(blocks, "lakes");
    planet.obstacles.resize(planet.grid.size());
    return planet;
}

Consequences read_consequences(BlockReader& blocks, const Planet& planet) {
    Consequences consequences{{}, read_lakes(blocks, "settled.lakes")};
    if (std::ranges::mismatch(planet.lake_levels_m, consequences.lake_levels_m).in1 !=
        planet.lake_levels_m.end()) {
        throw DamagedPlanet("the lakes from before the edits are missing after them");
    }
    const auto cells = blocks.at_most<Cell>("settled.cells", planet.grid.size());
    const auto drains = blocks.exactly<Drain>("settled.drain", cells.size());
    const auto tiles = blocks.exactly<TileId>("settled.tile", cells.size());
    for (std::size_t k = 0; k < cells.size(); ++k) {
        if (!planet.grid.contains(cells[k]) || tiles[k] >= planet.tile_set->tiles().size() ||
            !is_valid(planet.grid, cells[k], drains[k], consequences.lake_levels_m.size())) {
            refuse(cells[k]);
        }
        consequences.changes.push_back({cells[k], drains[k], tiles[k]});
    }
    return consequences;
}

World read_world(BlockReader& blocks, Progress& progress) {
    const PlanetSources sources = read_sources(blocks);
    Planet planet = read_layers(blocks, sources);
    const Edits edits = read_strokes(blocks, planet.grid);
    const Consequences consequences = read_consequences(blocks, planet);
    blocks.require_end();
    check_layers(planet, {progress, unpacked_share, checked_share});

    World world(std::move(planet), {}, sources.made_by);
    for (const auto& stroke : edits) {
        progress.check();
        world.redo(stroke);
    }
    world.settle(consequences);
    progress.report(1);
    return world;
}

/// Whatever the parts of a planet refuse is, in a file, damage.
auto read_blocks(EnvelopeReader& envelope, const auto& read) {
    try {
        BlockReader blocks(envelope, block_names);
        return read(blocks);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const DamagedPlanet&) {
        throw;
    } catch (const NewerPlanet&) {
        throw;
    } catch (const std::exception& error) {
        const std::string_view what = error.what();
        throw DamagedPlanet(what.substr(0, what.find("; ")));
    }
}

auto read_planet_file(const std::filesystem::path& file, Progress& progress, const auto& read) {
    const auto refusal = [&](std::string_view cause) {
        return std::runtime_error(fmt::format("cannot open '{}': {}", file.string(), cause));
    };
    try {
        if (const auto status = std::filesystem::status(file);
            exists(status) && !is_regular_file(status)) {
            throw std::runtime_error("it is a folder or a device; choose a .planet file");
        }
        const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"),
                                                                     std::fclose);
        if (!stream) {
            throw std::system_error(errno, std::generic_category());
        }
        EnvelopeReader envelope(stream.get(), progress, unpacked_share);
        return read_blocks(envelope, read);
    } catch (const std::system_error& error) {
        throw refusal(error.code().message() + "; choose a .planet file that you may read");
    } catch (const std::runtime_error& error) {
        throw refusal(error.what());
    }
}

} // namespace

void save_planet(const std::filesystem::path& file, const World& world, Progress& progress) {
    const Planet& planet = world.planet();
    const auto refusal = [&](std::string_view cause, std::string_view remedy) {
        return std::runtime_error(
            fmt::format("cannot save '{}': {}; {}", file.string(), cause, remedy));
    };
    if (!world.is_settled()) {
        throw refusal("its rivers do not yet follow its heights", "settle the world first");
    }
    if (planet.recipe.seed.size() > max_saved_text_bytes) {
        throw refusal("its seed is too long", "choose a shorter one");
    }
    try {
        write_atomically(file, [&](std::FILE* stream) {
            EnvelopeWriter envelope(stream);
            BlockWriter blocks(envelope, progress, layer_bytes_per_cell * planet.grid.size());
            write_sources(blocks, {planet.recipe, planet.tile_set, world.made_by()});
            write_layers(blocks, world.unedited());
            write_strokes(blocks, world.edits(), planet.grid);
            write_consequences(blocks, world.consequences());
            envelope.finish();
            progress.report(1);
        });
    } catch (const std::length_error& error) {
        throw refusal(error.what(), "lower N, or undo the widest strokes");
    }
}

World open_planet(const std::filesystem::path& file, Progress& progress) {
    return read_planet_file(file, progress,
                            [&](BlockReader& blocks) { return read_world(blocks, progress); });
}

Grid saved_grid(const std::filesystem::path& file) {
    Progress unwatched;
    return read_planet_file(file, unwatched, read_grid);
}

} // namespace hexplanet
