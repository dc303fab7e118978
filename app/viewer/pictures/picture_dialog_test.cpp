#include "base/testing/scratch_folder.hpp"
#include "image/colour_image.hpp"
#include "image/testing/drawn_pictures.hpp"
#include "viewer/files/import_export.hpp"
#include "viewer/test_viewer.hpp"
#include "world/terrain/coast_import.hpp"
#include "world/terrain/height_import.hpp"

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Optional;
using enum PictureUse;

/// One round island, 40° in radius.
constexpr LatLon inland{10, -60};
constexpr LatLon offshore{10, 100};

double inland_deg(LatLon place) {
    return 40 - std::hypot(place.lat - inland.lat, place.lon - inland.lon);
}

Rgba mask(LatLon place) {
    return grey(inland_deg(place) > 0 ? 255 : 0);
}
Rgba sketch(LatLon place) {
    return grey(std::min(215 + place.lon / 8, 150 * std::abs(inland_deg(place))));
}
Rgba blue_and_green(LatLon place) {
    return inland_deg(place) > 0 ? Rgba{70, 160, 60, 255} : Rgba{40, 90, 200, 255};
}
Rgba hill(LatLon place) {
    return grey(128 + inland_deg(place) * (inland_deg(place) > 0 ? 3 : 0.5));
}
Rgba from_space(LatLon place) {
    return inland_deg(place) > 0
               ? Rgba{120 + static_cast<int>(2 * (place.lon - inland.lon)),
                      150 + static_cast<int>(2 * (place.lat - inland.lat)), 40, 255}
               : Rgba{10, 30, 110, 255};
}

struct Pictures : testing::Test, TestViewer {
    void finish_work() {
        settle();
        for (dialog.advance(); dialog.is_working(); dialog.advance()) {
            woken.acquire();
        }
    }
    void drop(const std::string& name, const std::function<Rgba(LatLon)>& colour_at,
              Drawing drawing = {}) {
        folder.write(name, drawn(colour_at, drawing).bytes);
        import_export.drop(folder.path() / name);
        finish_work();
        ASSERT_TRUE(dialog.is_open());
    }
    template <class Choice, class Value>
    void choose(Choice PictureChoices::*choice, Value value) {
        PictureChoices choices = dialog.choices();
        choices.*choice = value;
        dialog.choose(choices);
        finish_work();
    }
    void import() {
        dialog.import();
        finish_work();
    }
    bool previews_land(LatLon place) const {
        const Thumbnail& globe = dialog.preview()->globe;
        const Colour colour = globe.at(static_cast<int>((place.lon + 180) / 360 * globe.width_px),
                                       static_cast<int>((90 - place.lat) / 180 * globe.height_px));
        return colour.g > colour.b;
    }
    bool has_land(LatLon place) const {
        return !viewer.planet().is_sea(viewer.planet().grid.cell_at(place));
    }
    const Recipe& recipe() const { return viewer.settings().recipe; }

    ScratchFolder folder;
    Files files{viewer, ""};
    ImportExport import_export{viewer, files};
    PictureDialog& dialog = import_export.picture_dialog();
};

TEST_F(Pictures, StartWithTheirLikeliestUseAndSayHowTheyAreRead) {
    const std::tuple<Rgba (*)(LatLon), PictureUse, const char*> kinds[] = {
        {mask, coast, "light land"},
        {sketch, coast, "outlines"},
        {blue_and_green, coast, "blue water"},
        {hill, heights, "brighter is higher"},
        {from_space, colours, "colours the cells"}};
    for (const auto& [colour_at, use, reading] : kinds) {
        for (const std::optional<int> jpeg_quality : {std::optional<int>(), std::optional(85)}) {
            drop("a picture", colour_at, {.jpeg_quality = jpeg_quality});
            EXPECT_EQ(dialog.choices().use, use) << reading;
            EXPECT_THAT(dialog.notes(), Contains(HasSubstr(reading)));
            dialog.cancel();
        }
    }
    EXPECT_FALSE(viewer.document().history().can_undo());
}

TEST_F(Pictures, ACoastIsWhatItsPreviewShowsAndIsOneStepOfUndo) {
    const Settings before = viewer.settings();
    drop("mask.png", mask);
    EXPECT_TRUE(previews_land(inland));
    EXPECT_FALSE(previews_land(offshore));
    choose(&PictureChoices::inverts_coast, true);
    choose(&PictureChoices::bounds, Bounds{90, -45, -90, 45});
    constexpr LatLon moved_inland{5, 150};
    for (const bool is_imported : {false, true}) {
        const auto is_land = [&](LatLon at) {
            return is_imported ? has_land(at) : previews_land(at);
        };
        EXPECT_FALSE(is_land(moved_inland));
        EXPECT_TRUE(is_land({5, -130}));
        EXPECT_FALSE(is_land({5, 0})) << "beyond the bounds";
        if (!is_imported) {
            import();
        }
    }
    EXPECT_FALSE(dialog.is_open());
    viewer.undo();
    EXPECT_TRUE(viewer.settings() == before);
}

TEST_F(Pictures, HeightsFollowTheirMetresAndGiveThePlanetOfTheSameOptions) {
    drop("hill.png", hill);
    choose(&PictureChoices::height_range, HeightRange{100, 4000});
    EXPECT_TRUE(previews_land(offshore));
    choose(&PictureChoices::height_range, HeightRange{-4000, 4000});
    EXPECT_FALSE(previews_land(offshore));
    choose(&PictureChoices::bounds, Bounds{-180, -60, 180, 60});
    import();

    Recipe asked =
        with_heightmap(recipe_of(16), import_heights(drawn(hill), {.range = true}).heightmap);
    asked.height_range = {-4000, 4000};
    asked.bounds = {-180, -60, 180, 60};
    EXPECT_EQ(planet_hash(viewer.planet()), planet_hash(model_of(asked).world->planet()));
}

TEST_F(Pictures, WhatCannotWorkSaysWhyAndIsNotImported) {
    drop("map.png", blue_and_green);
    EXPECT_EQ(dialog.objection(heights),
              "It gives no heights: it is in strong colours, so its brightness is not height.");
    choose(&PictureChoices::bounds, Bounds{0, 50, 10, 40});
    EXPECT_THAT(dialog.problem(), Optional(HasSubstr("South must be less")));
    choose(&PictureChoices::bounds, Bounds{10, 40, 10, 50});
    EXPECT_THAT(dialog.problem(), Optional(HasSubstr("West and east")));
    import();
    ASSERT_TRUE(dialog.is_open());
    dialog.cancel();

    drop("hill.png", hill);
    choose(&PictureChoices::height_range, HeightRange{5, 5});
    EXPECT_THAT(dialog.problem(), Optional(HasSubstr("two different numbers")));
    import();
    EXPECT_FALSE(viewer.document().history().can_undo());
}

TEST_F(Pictures, AMaskIsHeightsOnlyWithMetres) {
    drop("mask.png", mask);
    choose(&PictureChoices::use, heights);
    choose(&PictureChoices::height_range, std::nullopt);
    import();
    EXPECT_NE(recipe().heightmap, nullptr);
    EXPECT_NE(recipe().height_range, std::nullopt);
    EXPECT_EQ(recipe().coast, nullptr);
}

TEST_F(Pictures, ACoastSaysWhatBecomesOfTheHeightmap) {
    drop("hill.png", hill);
    import();
    drop("other.png", mask, {.width_px = 400});
    EXPECT_THAT(dialog.notes(), Contains("hill.png is removed."));
    import();
    EXPECT_EQ(recipe().heightmap, nullptr);
    viewer.undo();

    drop("pair.png", mask);
    EXPECT_THAT(dialog.notes(), Contains(HasSubstr("heights stay those of hill.png")));
    choose(&PictureChoices::bounds, Bounds{-90, -45, 90, 45});
    import();
    EXPECT_NE(recipe().heightmap, nullptr);
    import_export.remove(Import::heightmap);
    EXPECT_EQ(recipe().heightmap, nullptr);
    EXPECT_NE(recipe().coast, nullptr);
    EXPECT_EQ(recipe().bounds, (Bounds{-90, -45, 90, 45}));
    import_export.remove(Import::coast);
    EXPECT_TRUE(recipe() == recipe_of(16));
}

TEST_F(Pictures, ThoseDroppedTogetherTakeTurns) {
    drop("hill.png", hill);
    drop("mask.png", mask);
    EXPECT_EQ(dialog.picture().name(), "hill.png");
    import();
    ASSERT_TRUE(dialog.is_open());
    EXPECT_TRUE(dialog.choices().keeps_partner);
    EXPECT_TRUE(previews_land(inland));
}

TEST_F(Pictures, BoundsCanChangeLaterAndTheGlobeFreesTheLeftEdge) {
    drop("space.png", from_space);
    import();
    const Recipe placed = with_bounds(recipe(), colours, {-25, 34, 45, 72});
    EXPECT_EQ(placed.colours_bounds, (Bounds{-25, 34, 45, 72}));
    EXPECT_EQ(placed.bounds, std::nullopt);
    EXPECT_TRUE(has_bounds(placed, colours));
    EXPECT_TRUE(with_bounds(placed, colours, {}) == recipe());
}

TEST_F(Pictures, AnOversizedOneIsAMessage) {
    std::string bytes = drawn(mask, {.jpeg_quality = 85}).bytes;
    const std::size_t size_in_header = bytes.find("\xff\xc0") + 5;
    bytes.replace(size_in_header, 4, "\x4e\x20\x4e\x20"); // 20 000 each way
    folder.write("huge.jpg", bytes);
    import_export.drop(folder.path() / "huge.jpg");
    finish_work();
    EXPECT_FALSE(dialog.is_open());
    EXPECT_THAT(viewer.messages().shown(), Contains(Field(&Message::text, HasSubstr("million"))));
}

TEST_F(Pictures, WorkForOneThatWasCancelledReachesNoOther) {
    drop("mask.png", mask);
    drop("space.png", from_space);
    dialog.choose({.use = coast, .inverts_coast = true});
    dialog.advance();
    ASSERT_TRUE(dialog.is_working());
    dialog.cancel();
    finish_work();
    EXPECT_EQ(dialog.choices().use, colours);
    EXPECT_FALSE(previews_land(offshore));
}

} // namespace
} // namespace hexplanet
