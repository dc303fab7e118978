// Mutates tile sets; docs/formats.md says how to run it.
#include "base/testing/scratch_folder.hpp"
#include "io/tables/cell_record.hpp"

#include <hexplanet/parallel.hpp>
#include <hexplanet/planet_file.hpp>

using namespace hexplanet;

namespace {

/// Textures come from the built-in set, as their decoder is not what is tested.
std::string texture_named(const std::string& name) {
    for (const Tile& tile : TileSet::built_in()->tiles()) {
        if (tile.texture && tile.texture->name == name) {
            return tile.texture->bytes;
        }
    }
    throw std::runtime_error("no such file");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const ThreadLimit one_thread(1);
    static const ScratchFolder folder;
    Recipe recipe;
    try {
        recipe.tiles = std::make_shared<TileSet>(
            "fuzz.json", std::string(reinterpret_cast<const char*>(data), size), texture_named);
    } catch (const std::runtime_error&) {
        return 0;
    }

    // Whatever is read must bear being laid, and now and then saved and opened again.
    recipe.n = 1;
    recipe.preset = Preset::regions;
    recipe.regions = 3;
    Progress progress;
    const World world = make_world(recipe, {}, progress);
    const CellRecords records(world.planet());
    for (Cell cell; world.planet().grid.contains(cell); ++cell.id) {
        records.of(cell);
    }
    if (size % 16 == 0) {
        const std::filesystem::path file = folder.path() / "fuzz.planet";
        save_world(world, file, progress);
        if (planet_hash(open_world(file, progress).planet()) != planet_hash(world.planet())) {
            std::abort();
        }
    }
    return 0;
}
