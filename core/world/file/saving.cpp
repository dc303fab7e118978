// The format is described in docs/formats.md.
#include "base/system/atomic_file.hpp"
#include "world/file/draft.hpp"
#include "world/file/planet_layers.hpp"
#include "world/file/planet_strokes.hpp"

#include <hexplanet/planet_file.hpp>

#include <fmt/core.h>

namespace hexplanet {
namespace {

constexpr std::size_t layer_bytes_per_cell = 15;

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
            write_layers(blocks, *generated);
        } else {
            write_sources(blocks, {recipe, tile_set_of(recipe), generator_version});
            blocks.write_mark("ungenerated");
        }
        write_strokes(blocks, edits);
        if (settled != nullptr) {
            if (!shapes_of(edits).empty()) {
                write_shaped_ground(blocks, settled->shaped_ground());
            }
            write_water_changes(blocks, settled->water_changes());
        } else {
            blocks.write_mark("unsettled");
        }
        envelope.finish();
        progress.report(1);
    });
}

} // namespace

void save_world(const World& world, const std::filesystem::path& file, Progress& progress) {
    const Edits edits = world.edits_so_far();
    const bool is_finished = world.is_settled() && edits.size() == world.edits().size();
    write_planet_file(file, world.recipe(), edits, &world, is_finished ? &world : nullptr,
                      progress);
}

void save_world(const World& world, const std::filesystem::path& file) {
    Progress unwatched;
    save_world(world, file, unwatched);
}

void save_draft(const Draft& draft, const std::filesystem::path& file, Progress& progress) {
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

} // namespace hexplanet
