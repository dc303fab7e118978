#include "base/system/user_folders.hpp"
#include "base/testing/scratch_folder.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/files/recent_files.hpp"

#include <gmock/gmock.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

struct Browsing : testing::Test {
    void start(FileRequest::Use use) {
        taken.clear();
        dialogs.browse({"Title", use, {".planet"}, [this](const fs::path& file) { taken = file; }},
                       folder.path());
    }
    void type(const std::string& name) {
        dialogs.browser()->name = name;
        dialogs.confirm();
    }

    ScratchFolder folder;
    Dialogs dialogs;
    fs::path taken;
};

TEST_F(Browsing, ListsFoldersFirstAndOnlyFilesOfTheKind) {
    for (const char* name : {"b.planet", "A.PLANET", "c.txt", ".d.planet", "Мир 5%s##.planet"}) {
        folder.write(name, "");
    }
    create_directory(folder.path() / "z");
    create_symlink("loop", folder.path() / "loop");
    start(FileRequest::Use::read);
    EXPECT_THAT(dialogs.browser()->entries,
                ElementsAre(FolderEntry{"z", true}, FolderEntry{"A.PLANET"},
                            FolderEntry{"b.planet"}, FolderEntry{"Мир 5%s##.planet"}));
}

TEST_F(Browsing, UnderstandsNamesAsPeopleTypeThem) {
    const fs::path& here = folder.path();
    for (const auto& [typed, meant] : std::vector<std::pair<std::string, fs::path>>{
             {"mars", here / "mars.planet"},
             {" mars.planet ", here / "mars.planet"},
             {"mars.PLANET", here / "mars.PLANET"},
             {"v1.2", here / "v1.2.planet"},
             {"~mars", here / "~mars.planet"},
             {here / "x/../Мир", here / "Мир.planet"},
             {"~/" + here.filename().string(), home_folder() / here.filename() += ".planet"}}) {
        start(FileRequest::Use::write);
        type(typed);
        EXPECT_EQ(taken, meant);
        EXPECT_FALSE(dialogs.is_open());
    }
}

TEST_F(Browsing, EntersFoldersAndStaysOpenAfterAProblem) {
    create_directory(folder.path() / "inner");
    start(FileRequest::Use::write);
    type("inner/");
    EXPECT_EQ(dialogs.browser()->folder, folder.path() / "inner");
    type("..");
    type("missing/");
    EXPECT_THAT(dialogs.browser()->problem, HasSubstr("cannot list"));
    type("missing/mars");
    EXPECT_THAT(dialogs.browser()->problem, HasSubstr("no folder"));
    EXPECT_EQ(dialogs.browser()->folder, folder.path());
    start(FileRequest::Use::read);
    type(std::string(5000, 'x'));
    EXPECT_THAT(dialogs.browser()->problem, HasSubstr("no file"));
    EXPECT_EQ(taken, "");
}

TEST_F(Browsing, AsksBeforeReplacingTheFileThatTheExtensionCompletes) {
    folder.write("mars.planet", "");
    start(FileRequest::Use::write);
    type("mars");
    dialogs.answer(1);
    EXPECT_EQ(taken, "");
    dialogs.confirm();
    dialogs.answer(0);
    EXPECT_EQ(taken, folder.path() / "mars.planet");
    EXPECT_FALSE(dialogs.is_open());
}

TEST(RecentFiles, AreSharedNewestFirstWithoutRepeatsOrMissingFiles) {
    const ScratchFolder folder;
    const auto file = [&](int k) { return folder.path() / ("a \"b\"\n" + std::to_string(k)); };
    std::array windows{RecentFiles(folder.path()), RecentFiles(folder.path())};
    for (const int k : {0, 1, 2, 3, 4, 5, 6, 7, 8, 4}) {
        folder.write(file(k).filename(), "");
        windows[k % 2].add(file(k));
    }
    remove(file(7));
    EXPECT_THAT(RecentFiles(folder.path()).files(),
                ElementsAre(file(4), file(8), file(6), file(5), file(3), file(2), file(1)));
}

} // namespace
} // namespace hexplanet
