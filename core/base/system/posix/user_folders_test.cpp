#include "base/system/user_folders.hpp"

#include "base/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <optional>

namespace hexplanet {
namespace {

/// Sets a variable of the environment while it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* earlier = std::getenv(name)) {
            earlier_ = earlier;
        }
        setenv(name, value.c_str(), 1);
    }
    ~Variable() { earlier_ ? setenv(name_, earlier_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> earlier_;
};

TEST(UserFolders, PicturesGoWhereTheDesktopKeepsThem) {
    const ScratchFolder scratch;
    const std::filesystem::path& folder = scratch.path();
    const auto name_folder = [&](const std::string& config, const std::string& value) {
        create_directories(folder / config);
        std::ofstream(folder / config / "user-dirs.dirs")
            << "XDG_MUSIC_DIR=\"$HOME/Musik\"\nXDG_PICTURES_DIR=\"" << value
            << "\"\n# XDG_PICTURES_DIR=\"/\"\n";
    };
    const Variable home("HOME", folder);
    const Variable usual_config("XDG_CONFIG_HOME", "");
    EXPECT_EQ(home_folder(), folder);
    EXPECT_EQ(pictures_folder(), folder);
    create_directory(folder / "Pictures");
    name_folder(".config", "$HOME/Bilder");
    EXPECT_EQ(pictures_folder(), folder / "Pictures");
    create_directory(folder / "Bilder");
    EXPECT_EQ(pictures_folder(), folder / "Bilder");
    create_directory(folder / "Мои $ фото");
    name_folder("elsewhere", folder.string() + "/Мои \\$ фото");
    const Variable other_config("XDG_CONFIG_HOME", folder / "elsewhere");
    EXPECT_EQ(pictures_folder(), folder / "Мои $ фото");
}

TEST(UserFolders, HaveStandInsForAUserWithNoHome) {
    const Variable home("HOME", "");
    const Variable config("XDG_CONFIG_HOME", "");
    EXPECT_EQ(home_folder(), "/");
    EXPECT_EQ(pictures_folder(), ".");
}

} // namespace
} // namespace hexplanet
