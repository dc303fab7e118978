// The format is described in docs/formats.md.
#include "io/planet_file.hpp"

#include "io/atomic_file.hpp"
#include "io/planet_sources.hpp"
#include "io/planet_strokes.hpp"
#include "world/soundness.hpp"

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
                                            "points.columns",
                                            "points.value_sizes",
                                            "points.values",
                                            "ungenerated",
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
                                            "unsettled",
                                            "settled.lakes",
                                            "settled.cells",
                                            "settled.drain",
                                            "settled.tile",
                                            "shore.cells",
                                            "shore.elevations"};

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

template <class Row, class T>
void write_column(BlockWriter& blocks, std::string_view name, const std::vector<Row>& rows,
                  T Row::*field) {
    std::vector<T> column(rows.size());
    std::ranges::transform(rows, column.begin(), field);
    blocks.write(name, column);
}

void write_consequences(BlockWriter& blocks, const Consequences& all) {
    blocks.write("settled.lakes", all.lake_levels_m);
    write_column(blocks, "settled.cells", all.changes, &Consequences::Change::cell);
    write_column(blocks, "settled.drain", all.changes, &Consequences::Change::drain);
    write_column(blocks, "settled.tile", all.changes, &Consequences::Change::tile);
    if (!all.shores.empty()) {
        write_column(blocks, "shore.cells", all.shores, &Consequences::Shore::cell);
        write_column(blocks, "shore.elevations", all.shores, &Consequences::Shore::elevation_m);
    }
}

Planet read_layers(BlockReader& blocks, const PlanetSources& sources) {
    Planet planet{sources.recipe, Grid(sources.recipe.n, sources.recipe.layout)};
    planet.tile_set = sources.tile_set;
    for_each_layer(planet, [&]<class T>(auto name, CellArray<T>& layer) {
        layer.values = blocks.exactly<T>(name, planet.grid.size());
    });
    planet.lake_levels_m = blocks.at_most<std::int16_t>("lakes", Drain::max_lakes);
    return planet;
}

Consequences read_consequences(BlockReader& blocks, const Grid& grid) {
    Consequences all{{}, blocks.at_most<std::int16_t>("settled.lakes", Drain::max_lakes)};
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

World read_world(BlockReader& blocks, Progress& progress) {
    const PlanetSources sources = read_sources(blocks);
    const Grid grid(sources.recipe.n, sources.recipe.layout);
    std::optional<Planet> planet;
    if (!blocks.take_mark("ungenerated")) {
        planet = read_layers(blocks, sources);
    }
    const Edits edits = read_strokes(blocks, grid);
    std::optional<Consequences> consequences;
    if (!blocks.take_mark("unsettled")) {
        consequences = read_consequences(blocks, grid);
    }
    blocks.require_end();
    if (!planet) {
        return make_world(sources.recipe, edits, progress);
    }

    const Stage checking{progress, unpacked_share, checked_share};
    require_sound(*planet, checking.part(0, 0.3F));
    require_no_loop(*planet, checking.part(0.3F, 1));
    World world(std::move(*planet), edits, sources.made_by, &progress);
    world.settle(consequences ? *consequences : world.find_consequences(progress));
    if (!edits.empty() || (consequences && !consequences->changes.empty())) {
        require_no_loop(world.planet(), {progress, checked_share, 1});
    }
    progress.report(1);
    return world;
}

SavedWork read_work(BlockReader& blocks) {
    SavedWork work{read_header(blocks).made_by};
    for (; !blocks.is_at_end() && !work.has_edits; blocks.skip()) {
        work.has_edits = blocks.next_is("stroke");
        for (const char* name : {"heightmap", "colours", "tiles.name", "points"}) {
            work.has_imports |= blocks.next_is(name);
        }
    }
    return work;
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

std::runtime_error refusal_to_save(const std::filesystem::path& file, std::string_view cause) {
    return std::runtime_error(fmt::format("cannot save '{}': {}", file.string(), cause));
}

/// The layers come from `generated` and the water from `settled`; either may be null.
void write_planet_file(const std::filesystem::path& file, const Recipe& recipe, const Edits& edits,
                       const World* generated, const World* settled, Progress& progress) {
    const Grid grid(recipe.n, recipe.layout);
    if (recipe.seed.size() > max_saved_text_bytes) {
        throw refusal_to_save(file, "its seed is too long; choose a shorter one");
    }
    try {
        EditLimits(grid).add(edits);
    } catch (const std::length_error& error) {
        throw refusal_to_save(file, error.what());
    }
    write_atomically(file, [&](std::FILE* stream) {
        using enum EnvelopeWriter::Threads;
        EnvelopeWriter envelope(stream, generated != nullptr ? all : none);
        BlockWriter blocks(envelope, progress, layer_bytes_per_cell * grid.size());
        if (generated != nullptr) {
            write_sources(blocks, {recipe, generated->planet().tile_set, generated->made_by()});
            write_layers(blocks, generated->unedited());
        } else {
            write_sources(blocks, {recipe, tile_set_of(recipe), generator_version});
            blocks.write_mark("ungenerated");
        }
        write_strokes(blocks, edits);
        if (settled != nullptr) {
            write_consequences(blocks, settled->consequences());
        } else {
            blocks.write_mark("unsettled");
        }
        envelope.finish();
        progress.report(1);
    });
}

} // namespace

void save_planet(const std::filesystem::path& file, const World& world, Progress& progress) {
    if (!world.is_settled()) {
        throw refusal_to_save(file, "its water does not yet follow its edits; settle it first");
    }
    write_planet_file(file, world.planet().recipe, world.edits(), &world, &world, progress);
}

void save_draft(const std::filesystem::path& file, const Draft& draft, Progress& progress) {
    const World* const world = draft.world.get();
    if (world != nullptr && gives_same_cells(draft.recipe, world->planet().recipe)) {
        try {
            return write_planet_file(file, draft.recipe, draft.edits, world, nullptr, progress);
        } catch (const std::runtime_error&) {
            // There may be memory and room enough without the layers, which can be made again.
            if (world->made_by() != generator_version) {
                throw;
            }
        }
    }
    write_planet_file(file, draft.recipe, draft.edits, nullptr, nullptr, progress);
}

World open_planet(const std::filesystem::path& file, Progress& progress) {
    return read_planet_file(file, progress,
                            [&](BlockReader& blocks) { return read_world(blocks, progress); });
}

Grid saved_grid(const std::filesystem::path& file) {
    Progress unwatched;
    const Recipe recipe = read_planet_file(file, unwatched, read_header).recipe;
    return Grid(recipe.n, recipe.layout);
}

SavedWork saved_work(const std::filesystem::path& file) {
    Progress unwatched;
    return read_planet_file(file, unwatched, read_work);
}

} // namespace hexplanet
