// Each file in released/ was saved by a release, and the JSON beside it lists what that release
// said of its cells. Neither may ever change.
#include "base/testing/scratch_folder.hpp"
#include "io/tables/cell_record.hpp"

#include <hexplanet/planet_file.hpp>
#include <hexplanet/points.hpp>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <zstd.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

const fs::path released = HEXPLANET_RELEASED_FILES;

json pinned_fields(const std::string& name) {
    const std::string packed =
        (std::ostringstream() << std::ifstream(released / (name + ".json.zst")).rdbuf()).str();
    std::string text(1 << 20, '\0');
    text.resize(ZSTD_decompress(text.data(), text.size(), packed.data(), packed.size()));
    return json::parse(text);
}

void expect_cells(const Planet& planet, const json& fields) {
    ASSERT_EQ(fields.at("tile").size(), planet.grid.size());
    const CellRecords records(planet);
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        const json record = json::parse(records.of(cell));
        for (const auto& [field, values] : fields.items()) {
            ASSERT_EQ(record.at(field), values.at(cell.id)) << field << " of " << cell.id;
        }
    }
}

class Released : public testing::TestWithParam<std::string> {};

TEST_P(Released, OpensWithEveryCellAsItWasAndStaysSoWhenSavedAgain) {
    const json fields = pinned_fields(GetParam());
    Progress progress;
    const World world = open_world(released / (GetParam() + ".planet"), progress);
    expect_cells(world.planet(), fields);

    const ScratchFolder folder;
    save_world(world, folder.path() / "again.planet", progress);
    expect_cells(open_world(folder.path() / "again.planet", progress).planet(), fields);
    // Its strokes alone give the same cells, without the water that was stored for them.
    expect_cells(make_world(world.unedited(), world.edits(), world.made_by(), progress).planet(),
                 fields);
}

INSTANTIATE_TEST_SUITE_P(Format1, Released,
                         testing::Values("format-1-earth", "format-1-heightmap", "format-1-imports",
                                         "format-1-strokes"));

TEST(Format1, HasNoSeasonsOrPlates) {
    const World world = open_world(released / "format-1-strokes.planet");
    const CellRecords records(world.planet());
    for (Cell cell; cell.id < 200; ++cell.id) {
        const json record = json::parse(records.of(cell));
        for (const char* field : {"summer", "winter", "rain", "koppen", "plates"}) {
            ASSERT_TRUE(record.at(field).is_null()) << field;
        }
    }
}

TEST(Format1, KeepsItsPlaces) {
    Progress progress;
    const World world = open_world(released / "format-1-imports.planet", progress);
    const PointTable& table = *world.planet().recipe.points;
    EXPECT_EQ(table.name, "towns.csv");
    ASSERT_EQ(table.points.size(), 3);
    EXPECT_EQ(table.points[1].label, "東京");
    EXPECT_EQ(table.points[1].place.lon, 139.69);
}

} // namespace
} // namespace hexplanet
