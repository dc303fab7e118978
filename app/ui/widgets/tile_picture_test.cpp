#include "ui/widgets/tile_picture.hpp"

#include <gmock/gmock.h>

#include <set>

namespace hexplanet {
namespace {

using testing::ElementsAre;

std::vector<std::uint8_t> pixel_of(const Tile& tile, int x, int y) {
    const std::vector<std::uint8_t> picture = tile_picture(tile);
    const auto first = picture.begin() + std::ptrdiff_t{4} * (y * tile_picture_px + x);
    return {first, first + 4};
}

TEST(TilePicture, ShowsTheColourUnderTheTexture) {
    constexpr int middle = tile_picture_px / 2;
    Tile tile{.name = "plain", .colour = {10, 200, 30}, .texture = nullptr};
    EXPECT_THAT(pixel_of(tile, middle, middle), ElementsAre(10, 200, 30, 255));
    EXPECT_EQ(pixel_of(tile, 0, 0)[3], 0);
    const std::vector<std::uint8_t> white(
        std::size_t{4} * TileTexture::side_px * TileTexture::side_px, 255);
    tile.texture = std::make_shared<TileTexture>(TileTexture{"white", "", white});
    EXPECT_THAT(pixel_of(tile, middle, middle), ElementsAre(255, 255, 255, 255));
}

TEST(TilePicture, TellsEveryPropApart) {
    std::set<std::vector<std::uint8_t>> pictures;
    for (std::size_t k = 0; k < prop_names().size(); ++k) {
        pictures.insert(tile_picture({"", {90, 90, 90}, 1, 1, static_cast<Prop>(k), nullptr}));
    }
    EXPECT_EQ(pictures.size(), prop_names().size());
}

} // namespace
} // namespace hexplanet
