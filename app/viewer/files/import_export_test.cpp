#include "base/testing/scratch_folder.hpp"
#include "io/maps/png.hpp"
#include "viewer/files/import_export.hpp"
#include "viewer/test_viewer.hpp"
#include "viewer/wording.hpp"

#include <hexplanet/points.hpp>

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace hexplanet {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;

struct Transfer : testing::Test, TestViewer {
    void drop(const std::string& name) {
        import_export.drop(folder.path() / name);
        settle();
    }
    void import_picture() {
        ASSERT_TRUE(import_export.picture_dialog().is_open());
        import_export.picture_dialog().import();
        settle();
    }
    void export_as(const std::string& name) {
        import_export.choose_export(export_format_for(name));
        files.dialogs().browser()->name = folder.path() / name;
        files.dialogs().confirm();
    }
    void answer(int choice) {
        ASSERT_NE(files.dialogs().question(), nullptr);
        files.dialogs().answer(choice);
        settle();
    }
    void pick(const std::string& preview) {
        Question* question = files.dialogs().question();
        ASSERT_NE(question, nullptr);
        const auto option =
            std::ranges::find(question->options, preview, &Question::Option::preview);
        ASSERT_NE(option, question->options.end());
        question->picked = static_cast<int>(option - question->options.begin());
        answer(0);
    }
    void expect_message(const std::string& part) {
        EXPECT_THAT(viewer.messages().shown(), Contains(Field(&Message::text, HasSubstr(part))));
    }

    ScratchFolder folder;
    Files files{viewer, ""};
    ImportExport import_export{viewer, files};
};

TEST_F(Transfer, ABadFileIsAMessageAndThePlanetStays) {
    const Scene before = viewer.scene();
    for (const std::string name : {"Panevėžys.png", "a.csv", "a.json", "a.planet"}) {
        folder.write(name, "nonsense");
        drop(name);
        expect_message(name);
    }
    create_symlink("loop.png", folder.path() / "loop.png");
    drop("loop.png");
    expect_message("loop.png");
    EXPECT_EQ(viewer.scene(), before);
    EXPECT_FALSE(import_export.picture_dialog().is_open());
}

TEST_F(Transfer, APictureIsImportedAsTheMenuSaysAndRemovedAlone) {
    write_png(folder.path() / "Москва.png", 1, 2, std::vector<std::uint8_t>{255, 255, 0, 0, 0, 9});
    import_export.import_file(Import::heightmap, folder.path() / "Москва.png");
    settle();
    EXPECT_THAT(import_export.picture_dialog().notes(), Contains(HasSubstr("With no metres")));
    import_picture();
    const Grid grid = viewer.planet().grid;
    EXPECT_EQ(viewer.title(), "hexplanet - Москва.png, N = 16");
    EXPECT_FALSE(viewer.planet().is_water(grid.north_pole()));
    EXPECT_TRUE(viewer.planet().is_water(grid.south_pole()));

    import_export.import_file(Import::colours, folder.path() / "Москва.png");
    settle();
    import_picture();
    EXPECT_EQ(viewer.planet().colour(grid.north_pole()), (Colour{255, 255, 0}));
    import_export.remove(Import::colours);
    EXPECT_FALSE(import_export.has_imported(Import::colours));
    EXPECT_TRUE(import_export.has_imported(Import::heightmap));
}

TEST_F(Transfer, AHeightmapClearsWhatCannotHoldOnIt) {
    Settings shaped = viewer.settings();
    shaped.recipe.continents = 2;
    shaped.recipe.pentagons = Pentagons::sea;
    viewer.change(shaped);
    write_png(folder.path() / "a.png", 2, 1, std::vector<std::uint8_t>{0, 0, 0, 99, 99, 99});
    import_export.import_file(Import::heightmap, folder.path() / "a.png");
    settle();
    EXPECT_THAT(import_export.picture_dialog().notes(), Contains(HasSubstr("Continents is back")));
    import_picture();
    EXPECT_TRUE(import_export.has_imported(Import::heightmap));
    expect_message("Continents is back at");
    viewer.undo();
    EXPECT_TRUE(viewer.settings() == shaped);
}

TEST_F(Transfer, PlacesShowInTheInspectorAndCanBeUndone) {
    const std::uint64_t hash = planet_hash(viewer.planet());
    folder.write("a.csv", "name,lat,lon,river\nМосква,55.75,37.62,Moskva\nApia,-13.8,-171.8\nOz\n");
    drop("a.csv");
    EXPECT_EQ(planet_hash(viewer.planet()), hash);
    viewer.selection().go_to("@55.75,37.62");
    EXPECT_THAT(viewer.selection().places(), testing::ElementsAre(0));
    EXPECT_EQ(viewer.planet().recipe.points, nullptr) << "the planet was built again";
    const PlaceFacts place = facts_about(*viewer.scene().places, 0);
    EXPECT_EQ(place.label, "Москва");
    EXPECT_THAT(place.properties, testing::ElementsAre(testing::Pair("river", "Moskva")));
    expect_message("line 4 has no coordinates");
    viewer.undo();
    settle();
    EXPECT_THAT(viewer.selection().places(), testing::IsEmpty());
}

TEST_F(Transfer, AsksForTheEncodingAndTheColumns) {
    folder.write("a.csv", "town;rank;east;north\n\xca\xe8\xbf\xe2;1;30,5;50,45\n");
    drop("a.csv");
    answer(1);
    EXPECT_FALSE(import_export.has_imported(Import::points));

    drop("a.csv");
    pick("Київ");
    pick("50,45");
    pick("30,5");
    EXPECT_FALSE(files.dialogs().is_open());
    ASSERT_TRUE(import_export.has_imported(Import::points));
    EXPECT_THAT(viewer.scene().places->points,
                testing::ElementsAre(testing::FieldsAre(testing::FieldsAre(50.45, 30.5), "Київ")));
}

TEST_F(Transfer, ADroppedJsonFileIsPlacesOrATileSet) {
    folder.write(
        "set.json",
        R"({"themes": [{"name": "features", "tiles": [{"name": "a", "colour": "#123"}]}]})");
    drop("set.json");
    EXPECT_TRUE(import_export.has_imported(Import::tiles));
    EXPECT_FALSE(import_export.has_imported(Import::points));
    for (const std::string name : {"a.json", "b.geojson"}) {
        folder.write(
            name,
            R"({"type": "FeatureCollection", "features": [{"type": "Feature", "geometry": {"type": "Point", "coordinates": [20, 10]}}]})");
        drop(name);
        ASSERT_TRUE(import_export.has_imported(Import::points));
        EXPECT_EQ(viewer.scene().places->name, name);
    }
}

TEST_F(Transfer, NeverWaitsForAPipe) {
    ASSERT_EQ(mkfifo((folder.path() / "pipe.json").c_str(), 0600), 0);
    drop("pipe.json");
    expect_message("pipe.json': it is a pipe");
    ASSERT_EQ(mkfifo((folder.path() / "pipe.png").c_str(), 0600), 0);
    drop("pipe.png");
    expect_message("pipe.png': it is a pipe");
}

TEST_F(Transfer, ExportsWhatIsShownAndTakesItsHeightmapBack) {
    Settings settings = viewer.settings();
    settings.look.layer = layer_named("elevation");
    settings.recipe.seed = "other";
    viewer.change(settings);
    export_as("heights.png");
    settle();
    const std::vector<std::int16_t> heights = viewer.planet().elevation_m.values;
    viewer.undo();
    drop("heights.png");
    import_picture();
    EXPECT_EQ(viewer.planet().elevation_m.values, heights);
}

TEST_F(Transfer, AsksBeforeReplacingAMaterialFile) {
    folder.write("a.mtl", "mine");
    export_as("a.obj");
    answer(1);
    EXPECT_EQ(folder.read("a.mtl") + folder.read("a.obj"), "mine");
    export_as("a.obj");
    answer(0);
    EXPECT_THAT(folder.read("a.mtl"), HasSubstr("newmtl"));
}

TEST_F(Transfer, ACancelledExportLeavesNothing) {
    import_export.export_options().size = SizePx{65536, 65536};
    export_as("huge.png");
    tick();
    ASSERT_TRUE(viewer.activity().value().can_cancel);
    viewer.cancel_activity();
    settle();
    EXPECT_TRUE(is_empty(folder.path()));
}

} // namespace
} // namespace hexplanet
