// Mutates what lies beneath a planet file's compression; docs/formats.md says how to run it.
#include "base/testing/scratch_folder.hpp"
#include "io/tables/cell_record.hpp"
#include "world/file/planet_payload.hpp"

#include <hexplanet/parallel.hpp>
#include <hexplanet/planet_file.hpp>

using namespace hexplanet;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const ThreadLimit one_thread(1);
    static const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "fuzz.planet";
    write_payload(file, std::as_bytes(std::span(data, size)));

    Progress progress;
    std::optional<World> world;
    try {
        world = open_world(file, progress);
    } catch (const std::runtime_error&) {
        return 0;
    }

    // Whatever opens must bear being read, edited, saved and opened again.
    const Planet& planet = world->planet();
    const CellRecords records(planet);
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        records.of(cell);
    }
    world->paint({.kind = Brush::Kind::raise, .metres = 700}, planet.grid.disk(Cell{0}, 1));
    world->paint({.kind = Brush::Kind::erase}, planet.grid.disk(planet.grid.north_pole(), 1));
    world->paint({Brush::Kind::tile, planet.tile(Cell{1}).name}, planet.grid.disk(Cell{5}, 1));
    world->settle();
    save_world(*world, file, progress);
    if (planet_hash(open_world(file, progress).planet()) != planet_hash(planet)) {
        std::abort();
    }
    return 0;
}
