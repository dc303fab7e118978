// The format is described in docs/formats.md.
#include "base/system/read_file.hpp"
#include "world/file/planet_layers.hpp"
#include "world/file/planet_strokes.hpp"
#include "world/file/saved_planet.hpp"
#include "world/layers/layers.hpp"
#include "world/planet/soundness.hpp"

#include <hexplanet/planet_file.hpp>

#include <fmt/core.h>

#include <array>
#include <fstream>

namespace hexplanet {
namespace {

constexpr std::uintmax_t max_file_bytes = std::uintmax_t{16} << 30;
constexpr float unpacked_share = 0.8F;
constexpr float checked_share = 0.9F;

std::vector<std::string_view> block_names() {
    std::vector<std::string_view> names{"header",
                                        "seed",
                                        "heightmap.name",
                                        "heightmap.reading",
                                        "heightmap",
                                        "coast.name",
                                        "coast.reading",
                                        "coast",
                                        "colours.name",
                                        "colours.reading",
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
                                        "lakes",
                                        "stroke",
                                        "stroke.tile",
                                        "stroke.cells",
                                        "stroke.elevations",
                                        "shape",
                                        "shape.path",
                                        "shaped.cells",
                                        "shaped.elevations",
                                        "shaped.lakes",
                                        "shaped.channel",
                                        "unsettled",
                                        "settled.lakes",
                                        "settled.cells",
                                        "settled.drain",
                                        "settled.tile",
                                        "climate.cells",
                                        "climate",
                                        "shore.cells",
                                        "shore.elevations"};
    for_each_array([&](const Layer& layer, auto) { names.push_back(layer.name); });
    return names;
}

World read_world(BlockReader& blocks, Progress& progress) {
    const PlanetSources sources = read_sources(blocks);
    const Grid grid(sources.recipe.n, sources.recipe.layout);
    std::optional<Planet> planet;
    if (!blocks.take_mark("ungenerated")) {
        planet = read_layers(blocks, sources);
    }
    const Edits edits = read_strokes(blocks, grid);
    const std::optional<ShapedGround> shaped = read_shaped_ground(blocks, grid);
    std::optional<WaterChanges> water;
    if (!blocks.take_mark("unsettled")) {
        water = read_water_changes(blocks, grid);
    }
    blocks.require_end();
    if (!planet) {
        return make_world(sources.recipe, edits, progress);
    }

    const ProgressSlice checking{progress, unpacked_share, checked_share};
    require_sound(*planet, checking.part(0, 0.3F));
    require_no_loop(*planet, checking.part(0.3F, 1));
    World world(std::move(*planet), edits, sources.made_by, &progress, shaped ? &*shaped : nullptr);
    if (!water) {
        water = world.find_water_changes(progress);
    }
    world.settle(*water);
    if (!edits.empty() || !water->changes.empty()) {
        require_no_loop(world.planet(), {progress, checked_share, 1});
    }
    progress.report(1);
    return world;
}

SavedWork read_work(BlockReader& blocks) {
    SavedWork work{read_header(blocks).made_by};
    for (; !blocks.is_at_end() && !work.has_edits; blocks.skip()) {
        work.has_edits = blocks.next_is("stroke");
        for (const char* name : {"heightmap", "coast", "colours", "tiles.name", "points"}) {
            work.has_imports |= blocks.next_is(name);
        }
    }
    return work;
}

/// Whatever the parts of a planet refuse is, in a file, damage.
auto unpack(std::span<const std::byte> bytes, Progress& progress, const auto& read) {
    EnvelopeReader envelope(bytes, progress, unpacked_share);
    try {
        BlockReader blocks(envelope, block_names());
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

auto naming(const std::string& what, const auto& work) {
    try {
        return work();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot open {}: {}", what, error.what()));
    }
}

std::string read_bytes(const std::filesystem::path& file) {
    std::error_code missing;
    const std::filesystem::file_status status = std::filesystem::status(file, missing);
    if (is_regular_file(status)) {
        // Another kind of file is refused unread, however large it is.
        std::array<char, 64> start{};
        const auto size =
            std::ifstream(file, std::ios::binary).read(start.data(), start.size()).gcount();
        require_signature(std::as_bytes(std::span(start).first(size)));
    } else if (exists(status) && !is_fifo(status)) {
        throw std::runtime_error("it is a folder or a device; choose a .planet file");
    }
    try {
        return read_file(file, max_file_bytes);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(error.what() +
                                 std::string("; choose a .planet file that you may read"));
    }
}

std::string quoted(const std::filesystem::path& file) {
    return fmt::format("'{}'", file.string());
}

} // namespace

SavedPlanet::SavedPlanet(std::filesystem::path file) : file_(std::move(file)) {
    if (std::error_code missing; is_fifo(file_, missing)) {
        piped_ =
            std::make_shared<std::string>(naming(quoted(file_), [&] { return read_bytes(file_); }));
    }
}

template <class Read>
auto SavedPlanet::read(Progress& progress, const Read& read_blocks) const {
    return naming(quoted(file_), [&] {
        const auto bytes = piped_ ? piped_ : std::make_shared<const std::string>(read_bytes(file_));
        return unpack(std::as_bytes(std::span(*bytes)), progress, read_blocks);
    });
}

Grid SavedPlanet::grid() const {
    Progress unwatched;
    const Recipe recipe = read(unwatched, read_header).recipe;
    return Grid(recipe.n, recipe.layout);
}

SavedWork SavedPlanet::work() const {
    Progress unwatched;
    return read(unwatched, read_work);
}

World SavedPlanet::open(Progress& progress) const {
    return read(progress, [&](BlockReader& blocks) { return read_world(blocks, progress); });
}

World open_world(const std::filesystem::path& file, Progress& progress) {
    return SavedPlanet(file).open(progress);
}

World open_world(const std::filesystem::path& file) {
    Progress unwatched;
    return open_world(file, unwatched);
}

World open_world(std::span<const std::byte> bytes, Progress& progress) {
    return naming("the planet", [&] {
        return unpack(bytes, progress,
                      [&](BlockReader& blocks) { return read_world(blocks, progress); });
    });
}

World open_world(std::span<const std::byte> bytes) {
    Progress unwatched;
    return open_world(bytes, unwatched);
}

} // namespace hexplanet
