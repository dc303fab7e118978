// Seeded random operations that overlap with the background work, for ThreadSanitizer to watch.
#include "base/testing/scratch_folder.hpp"
#include "viewer/files/import_export.hpp"
#include "viewer/test_viewer.hpp"

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

struct Soak : testing::Test, TestViewer {
    int number(int count) { return static_cast<int>(random() % count); }

    void name_a_file(const std::string& name) {
        files.dialogs().browser()->name = folder.path() / name;
        files.dialogs().confirm();
    }

    void use_a_file() {
        const int kind = number(3);
        if (kind == 0) {
            files.save_as();
            name_a_file("a.planet");
        } else if (kind == 1) {
            files.open(folder.path() / "a.planet");
        } else {
            import_export.choose_export(export_format_for("a.png"));
            name_a_file("a.png");
        }
        // Replace the file, or discard the work.
        while (const Question* question = files.dialogs().question()) {
            files.dialogs().answer(static_cast<int>(question->choices.size()) - 2);
        }
    }

    void shape_the_land() {
        Recipe recipe = viewer.settings().recipe;
        const int kind = number(5);
        if (kind == 0) {
            return viewer.set_preset(static_cast<Preset>(number(std::ssize(preset_names()))));
        }
        if (kind == 1) {
            recipe.continents = 1 + number(Recipe::max_continents);
        } else if (kind == 2) {
            recipe.pentagons = static_cast<Pentagons>(number(3));
        } else if (kind == 3) {
            recipe.erosion = number(5) / 2.;
        } else {
            recipe.ocean = number(11) / 10.;
        }
        viewer.slide_to(recipe);
    }

    void take_a_tool() {
        const int kind = number(3);
        viewer.tools().use(std::array{"Route", "Brush", "Shape"}.at(kind));
        if (kind > 0) {
            const auto kinds = control<ToolOption::Choice>("Kind");
            kinds.position = number(static_cast<int>(kinds.names.size()));
        }
    }

    void take_edits_away(glm::dvec2 at) {
        if (number(8) == 0) {
            return viewer.document().replace_edits({});
        }
        viewer.tools().second_click(at);
        viewer.tools().key("Delete");
    }

    void act() {
        const int kind = number(22);
        const glm::dvec2 at = middle + glm::dvec2(number(300) - 150, 0);
        if (kind < 7) {
            press(at);
            move(at + glm::dvec2(0, 20 * number(2)));
            if (number(2) == 0) {
                tick();
                move(at + 40.);
            }
            release(at);
        } else if (kind < 10) {
            take_a_tool();
        } else if (kind < 13) {
            number(3) == 0 ? viewer.redo() : viewer.undo();
        } else if (kind < 15) {
            viewer.set_n(number(60) == 0 ? preview_n + 1 : 1 + number(30));
        } else if (kind == 15) {
            use_a_file();
        } else if (kind == 16) {
            viewer.cancel_activity();
        } else if (kind == 17) {
            viewer.set_style({static_cast<ViewKind>(number(4))});
        } else if (kind == 18) {
            shape_the_land();
        } else if (kind == 19) {
            take_edits_away(at);
        } else {
            std::this_thread::sleep_for(std::chrono::milliseconds(3));
        }
    }

    ScratchFolder folder;
    Files files{viewer, folder.path()};
    ImportExport import_export{viewer, files};
    std::mt19937 random{11};
};

TEST_F(Soak, EndsWithThePlanetThatItsSettingsDescribe) {
    const char* asked = std::getenv("HEXPLANET_SOAK_ACTIONS");
    import_export.export_options().size = SizePx{200, 100};
    for (int left = asked != nullptr ? std::stoi(asked) : 1000; left > 0; --left) {
        act();
        now_s += 0.2;
        tick();
        files.advance(now_s);
        if (left % 250 == 1) {
            settle();
            Progress progress;
            const Settings& settings = viewer.settings();
            ASSERT_EQ(planet_hash(viewer.planet()),
                      planet_hash(make_world(settings.recipe, settings.edits, progress).planet()));
        }
    }
}

} // namespace
} // namespace hexplanet
