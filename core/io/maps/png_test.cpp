#include "io/maps/png.hpp"

#include "base/testing/scratch_folder.hpp"

#include <gtest/gtest.h>
#include <stb_image.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

TEST(Png, IsReadByAnotherLibrary) {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "Москва.png";
    const std::vector<std::uint8_t> rgb = {1, 2, 3, 250, 251, 252};
    write_png(file, 1, 2, rgb);
    int width = 0;
    int height = 0;
    const std::shared_ptr<stbi_uc> pixels(stbi_load(file.c_str(), &width, &height, nullptr, 3),
                                          stbi_image_free);
    ASSERT_EQ(std::pair(width, height), std::pair(1, 2));
    EXPECT_EQ(std::vector(pixels.get(), pixels.get() + 6), rgb);
    EXPECT_THROW(write_png(file, 2, 2, rgb), std::invalid_argument);
    EXPECT_THROW(write_png(folder.path() / "missing/x.png", 1, 2, rgb), std::runtime_error);
    EXPECT_THROW(write_png(folder.path(), 1, 2, rgb), std::runtime_error);
}

} // namespace
} // namespace hexplanet
