#include "base/testing/scratch_folder.hpp"
#include "viewer/files/files.hpp"
#include "viewer/test_viewer.hpp"

#include <hexplanet/planet_file.hpp>

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;

struct FileWindow : TestViewer {
    explicit FileWindow(const fs::path& preferences)
        : TestViewer(recipe_of(4)), files(viewer, preferences) {}

    void run() {
        settle();
        files.advance(now_s);
    }
    /// Lets the time go by, and any autosave that falls due be written.
    void pass_s(double seconds) {
        files.advance(now_s);
        now_s += seconds;
        const bool is_due = files.next_advance_s().value_or(now_s + 1) <= now_s;
        while (woken.try_acquire()) {
        }
        files.advance(now_s);
        if (is_due) {
            woken.acquire();
        }
    }
    void save() {
        files.save();
        run();
    }
    void set_n(int n) {
        viewer.set_n(n);
        run();
    }
    void save_as(const fs::path& file) {
        files.save_as();
        type(file);
    }
    void type(const fs::path& file) {
        files.dialogs().browser()->name = file;
        files.dialogs().confirm();
        run();
    }
    std::string question() {
        return files.dialogs().question() != nullptr ? files.dialogs().question()->title : "";
    }
    void answer(const std::string& label) {
        ASSERT_NE(question(), "");
        const auto& choices = files.dialogs().question()->choices;
        const auto choice = std::ranges::find(choices, label, &Question::Choice::label);
        files.dialogs().answer(static_cast<int>(choice - choices.begin()));
        run();
    }
    void terminate() {
        files.terminate();
        while (run(), !files.is_closed()) {
            std::this_thread::yield();
        }
    }

    Files files;
};

struct Saving : testing::Test {
    static int n_in(const fs::path& file) {
        Progress progress;
        return open_world(file, progress).planet().grid.n();
    }
    Edits autosaved_edits() const {
        std::error_code none_yet;
        for (const auto& entry : fs::directory_iterator(folder.path() / "autosave", none_yet)) {
            Progress progress;
            return open_world(entry.path() / "work.planet", progress).edits();
        }
        return {};
    }
    /// Leaves mars at N = 4, and an autosave of it at N = 5.
    void end_with_unsaved_work() {
        window->save_as(mars);
        window->set_n(5);
        window->terminate();
        restart();
    }
    void restart() { window.emplace(folder.path()); }

    ScratchFolder folder;
    fs::path mars = folder.path() / "mars.planet";
    std::optional<FileWindow> window{folder.path()};
};

TEST_F(Saving, ANewPlanetIsWorkOnlyOnceItIsPainted) {
    window->set_n(5);
    EXPECT_EQ(window->files.title(), "hexplanet - terra, N = 5");
    EXPECT_FALSE(window->files.is_unsaved());
    EXPECT_FALSE(window->files.next_advance_s());

    Progress progress;
    const auto world = std::make_shared<World>(make_world(recipe_of(4), {}, progress));
    world->paint({Brush::Kind::block}, std::array{Cell{3}});
    window->load(world);
    window->files.close();
    window->answer("Save");
    EXPECT_FALSE(window->files.is_closed());
    window->type(mars);
    EXPECT_TRUE(window->files.is_closed());
    EXPECT_EQ(open_world(mars, progress).edits().size(), 1);
}

TEST_F(Saving, OpeningOverUnsavedWorkAsksFirst) {
    window->save_as(mars);
    EXPECT_THAT(window->files.title(), EndsWith("N = 4 - mars.planet"));
    window->set_n(5);
    window->files.open(mars);
    window->answer("Cancel");
    EXPECT_THAT(window->files.title(), EndsWith("N = 5 - mars.planet*"));
    window->files.open(mars);
    window->answer("Discard");
    EXPECT_THAT(window->files.title(), EndsWith("N = 4 - mars.planet"));

    window->files.open(mars);
    window->set_n(6);
    EXPECT_EQ(window->question(), "Save your changes?");
}

TEST_F(Saving, ABrokenFileLeavesTheWorkAsItWas) {
    window->save_as(mars);
    window->set_n(5);
    folder.write("cut.planet", folder.read("mars.planet").substr(0, 100));
    window->files.open(folder.path() / "cut.planet");
    window->answer("Discard");
    EXPECT_EQ(window->viewer.messages().shown().back().kind, Message::Kind::error);
    EXPECT_THAT(window->files.title(), EndsWith("N = 5 - mars.planet*"));
}

TEST_F(Saving, AFailedSaveStaysUnsavedAndOpen) {
    create_directory(folder.path() / "disk");
    window->save_as(folder.path() / "disk/mars");
    window->set_n(5);
    remove_all(folder.path() / "disk");
    window->files.close();
    window->answer("Save");
    EXPECT_EQ(window->viewer.messages().shown().back().kind, Message::Kind::error);
    EXPECT_TRUE(window->files.is_unsaved());
    EXPECT_FALSE(window->files.is_closed());
}

TEST_F(Saving, AsksBeforeReplacingWhatAnotherProgramWrote) {
    window->save_as(mars);
    window->set_n(5);
    const fs::file_time_type saved_at = last_write_time(mars);
    Progress progress;
    save_world(make_world(recipe_of(3), {}, progress), mars, progress);
    for (const int later_s : {5, 0, -5000}) {
        last_write_time(mars, saved_at + std::chrono::seconds(later_s));
        window->save();
        window->answer("Cancel");
        EXPECT_EQ(n_in(mars), 3);
    }
    window->save();
    window->answer("Replace");
    EXPECT_EQ(n_in(mars), 5);

    window->files.save();
    window->save();
    EXPECT_EQ(window->question(), "");
}

TEST_F(Saving, RecoveredWorkAsksBeforeReplacingAnOlderLookingFile) {
    end_with_unsaved_work();
    Progress progress;
    save_world(make_world(recipe_of(3), {}, progress), mars, progress);
    last_write_time(mars, last_write_time(mars) - std::chrono::hours(1));
    window->answer("Recover");
    window->save();
    EXPECT_EQ(window->question(), "Replace the file?");
}

TEST_F(Saving, TheAutosaveKeepsUpWithStrokesThatNeverPause) {
    Tool& brush = window->take_brush("Raise", 0);
    for (int stroke = 0; stroke < 30; ++stroke) {
        ASSERT_TRUE(brush.press({{}, Cell{stroke}}));
        brush.release();
        window->pass_s(2);
        EXPECT_GE(std::ssize(autosaved_edits()), stroke + 1 - 4);
    }
}

TEST_F(Saving, TheAutosaveHoldsTheStrokeInHand) {
    Tool& brush = window->take_brush("Obstacle", 0);
    ASSERT_TRUE(brush.press({{}, Cell{0}}));
    for (int second = 1; second < 9; ++second) {
        brush.drag({{}, Cell{second % 4}});
        window->pass_s(1);
    }
    ASSERT_EQ(autosaved_edits().size(), 1);
    EXPECT_EQ(autosaved_edits()[0]->cells.size(), 4);
    brush.drag({{}, Cell{4}});
    window->terminate();
    EXPECT_EQ(autosaved_edits()[0]->cells.back(), Cell{4});
}

TEST_F(Saving, APlanetThatCannotBeBuiltLeavesTheWorkAsItWas) {
    Edits edits;
    for (int n = 1; n < 30; ++n) {
        edits.push_back(std::make_shared<Stroke>(
            Stroke{Grid(n), Stroke::Kind::block, "", Grid(n).disk(Cell{0}, 3 * n)}));
    }
    window->load(std::make_shared<World>(generate(recipe_of(4)), edits));
    window->set_n(5);
    window->save_as(mars);
    window->set_n(2048);
    EXPECT_THAT(window->viewer.messages().shown().back().text, testing::HasSubstr("lower N"));
    EXPECT_THAT(window->files.title(), EndsWith("N = 5 - mars.planet"));
    EXPECT_FALSE(window->viewer.document().history().can_redo());
    window->viewer.undo();
    window->run();
    EXPECT_THAT(window->files.title(), EndsWith("N = 4 - mars.planet*"));
}

TEST_F(Saving, AsksBeforeRegeneratingAnotherGeneratorsPlanet) {
    Progress progress;
    const Planet planet = make_world(recipe_of(4), {}, progress).unedited();
    window->load(std::make_shared<World>(planet, Edits(), generator_version + 1));
    window->set_n(5);
    window->answer("Cancel");
    EXPECT_EQ(window->viewer.planet().grid.n(), 4);
    window->set_n(6);
    window->answer("Regenerate");
    EXPECT_EQ(window->viewer.planet().grid.n(), 6);
    EXPECT_EQ(window->question(), "");
}

TEST_F(Saving, TheAutosaveFallsDueAfterTheLastChange) {
    window->save_as(mars);
    window->set_n(5);
    window->now_s += 1;
    window->set_n(6);
    EXPECT_EQ(window->files.next_advance_s(), window->now_s + Autosaver::pause_s);
}

TEST_F(Saving, RecoveredWorkLastsUntilItIsSaved) {
    end_with_unsaved_work();
    window->answer("Later");
    restart();
    window->answer("Recover");
    EXPECT_THAT(window->files.title(), EndsWith("N = 5 - mars.planet*"));
    restart();
    window->answer("Recover");
    EXPECT_EQ(n_in(mars), 4);
    window->files.save();
    window->run();
    EXPECT_EQ(n_in(mars), 5);
    restart();
    EXPECT_EQ(window->question(), "");
}

TEST_F(Saving, DiscardedWorkIsNotOfferedAgain) {
    end_with_unsaved_work();
    window->answer("Discard");
    restart();
    EXPECT_EQ(window->question(), "");

    mars.replace_filename("other.planet");
    end_with_unsaved_work();
    window->answer("Recover");
    window->files.close();
    window->answer("Discard");
    restart();
    EXPECT_TRUE(is_empty(folder.path() / "autosave"));
}

TEST_F(Saving, ASecondWindowLeavesTheFirstOnesAutosaveAlone) {
    window->save_as(mars);
    window->set_n(5);
    window->terminate();
    EXPECT_EQ(FileWindow(folder.path()).question(), "");
    restart();
    EXPECT_EQ(window->question(), "Recover unsaved work?");
}

TEST_F(Saving, WorksWithoutAPreferenceFolder) {
    window.emplace("");
    window->save_as(mars);
    window->set_n(5);
    window->now_s += Autosaver::pause_s;
    window->run();
    EXPECT_THAT(window->viewer.messages().shown().back().text, testing::StartsWith("No autosave"));
    EXPECT_THROW(window->terminate(), std::runtime_error);
    EXPECT_THAT(window->files.recent().files(), testing::ElementsAre(mars));
}

} // namespace
} // namespace hexplanet
