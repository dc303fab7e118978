#include "ui/window_tests/window_driver.hpp"

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

struct FilesInTheWindow : testing::Test, WindowDriver {
    void TearDown() override { EXPECT_EQ(close(), 0); }

    bool shows(const std::string& ending) const {
        return eventually([&] { return title().ends_with(ending); });
    }
    void give_name(const std::string& shortcut, const std::string& name) const {
        keys(shortcut);
        type(name);
        keys("Return");
    }
    /// Leaves mars.planet at N = 8, and the window at N = 9.
    void start_with_unsaved_work() {
        start("--preset blank -n 8");
        give_name("ctrl+s", "mars");
        ASSERT_TRUE(shows("N = 8 - mars.planet"));
        keys("bracketright");
        ASSERT_TRUE(shows("N = 9 - mars.planet*"));
    }
    bool has_autosave() const {
        return !run("find .local/share/hexplanet -name work.planet").empty();
    }
};

TEST_F(FilesInTheWindow, SavesUnderATypedNameAndOpensItAgain) {
    fs::create_directory(home() / "maps");
    start("--preset blank -n 8");
    give_name("ctrl+s", "~/maps/[5%s]##a");
    ASSERT_TRUE(shows("blank, N = 8 - [5%s]##a.planet"));
    EXPECT_TRUE(exists(home() / "maps/[5%s]##a.planet"));
    ASSERT_EQ(close(), 0);

    start("--preset terra -n 4");
    give_name("ctrl+o", "[5%s]##a");
    EXPECT_TRUE(shows("blank, N = 8 - [5%s]##a.planet"));
}

TEST_F(FilesInTheWindow, AsksBeforeOverwriting) {
    const fs::path other = home() / "other.planet";
    std::ofstream(other) << "kept";
    start_with_unsaved_work();
    give_name("ctrl+shift+s", "other");
    keys("bracketright Escape Escape bracketleft bracketleft");
    ASSERT_TRUE(shows("N = 7 - mars.planet*"));
    EXPECT_EQ(file_size(other), 4);

    give_name("ctrl+shift+s", "other");
    keys("Return");
    ASSERT_TRUE(shows("N = 7 - other.planet"));
    EXPECT_GT(file_size(other), 4);
}

TEST_F(FilesInTheWindow, OffersTheAutosaveAfterAKill) {
    start_with_unsaved_work();
    ASSERT_TRUE(eventually([&] { return has_autosave(); }));
    EXPECT_TRUE(comes_to_rest());
    close(SIGKILL);

    start("--preset terra -n 4");
    keys("Return");
    ASSERT_TRUE(shows("blank, N = 9 - mars.planet*"));
    keys("ctrl+s");
    ASSERT_TRUE(shows("blank, N = 9 - mars.planet"));
    EXPECT_TRUE(eventually([&] { return !has_autosave(); }));
}

TEST_F(FilesInTheWindow, ASignalAutosavesAndEndsThoughAQuestionIsOpen) {
    start_with_unsaved_work();
    give_name("ctrl+o", "mars");
    EXPECT_EQ(close(), 0);
    EXPECT_TRUE(has_autosave());
}

TEST_F(FilesInTheWindow, AHangupAutosavesAndEnds) {
    start_with_unsaved_work();
    EXPECT_EQ(close(SIGHUP), 0);
    EXPECT_TRUE(has_autosave());
}

TEST_F(FilesInTheWindow, HangupsBesideAnotherSignalDoNotCutTheAutosaveShort) {
    start_with_unsaved_work();
    send(SIGHUP);
    send(SIGTERM);
    EXPECT_EQ(close(SIGHUP), 0);
    EXPECT_TRUE(has_autosave());
}

TEST_F(FilesInTheWindow, AHangupIsIgnoredUnderNohup) {
    start("--preset blank -n 8", "nohup");
    send(SIGHUP);
    ASSERT_TRUE(comes_to_rest());
    keys("bracketright");
    EXPECT_TRUE(shows("N = 9"));
}

TEST_F(FilesInTheWindow, TheTitleShowsAnyNameInAnyLocale) {
    const std::string name = "Amundsen–Scott 南極.planet";
    run("'" HEXPLANET_PROGRAM "' export --preset blank -n 8 -o '" + name + "'");
    for (const std::string locale : {"C.UTF-8", "C", "xx_YY.UTF-8"}) {
        start("'" + name + "'", "LC_ALL=" + locale);
        EXPECT_TRUE(shows("N = 8 - " + name)) << locale;
        keys("bracketright");
        EXPECT_TRUE(shows("N = 9 - " + name + "*")) << locale;
        keys("ctrl+z");
        EXPECT_TRUE(shows("N = 8 - " + name)) << locale;
        ASSERT_EQ(close(), 0);
    }
    fs::rename(home() / name, home() / "caf\xe9.planet");
    start("caf\xe9.planet");
    EXPECT_TRUE(shows("N = 8 - caf.planet"));
}

} // namespace
} // namespace hexplanet
