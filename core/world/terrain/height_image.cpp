#include "world/terrain/height_image.hpp"

#include "world/terrain/flat_sea.hpp"
#include "world/terrain/heightmap_label.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

const DecodedImage<std::uint16_t>& cleaned(const DecodedImage<std::uint16_t>& image,
                                           const std::optional<SeaReading>& sea) {
    if (sea) {
        clean_sea(image, *sea);
    }
    return image; // NOLINT(*-return-const-ref-*): the constructor holds it.
}

} // namespace

HeightImage::HeightImage(Picture&& picture, const DecodedImage<std::uint16_t>& decoded,
                         std::optional<SeaReading> sea)
    : ImageFile(std::move(picture), cleaned(decoded, sea)), label_(read_label(texts())), sea_(sea) {
    for (int y = 0; y < height_px(); ++y) {
        const auto [low, high] = std::ranges::minmax(row(y));
        darkest_ = std::min(darkest_, low);
        brightest_ = std::max(brightest_, high);
    }
    if (sea && sea->grey) {
        for (const std::uint16_t grey : decoded.all()) {
            lowest_land_ = grey > *sea->grey && grey < lowest_land_ ? grey : lowest_land_;
        }
    }
}

std::optional<HeightRange> known_height_range(const Recipe& recipe) {
    return recipe.height_range || !recipe.heightmap ? recipe.height_range
                                                    : recipe.heightmap->label().range;
}

const std::string& image_name(const HeightImage& image) {
    return image.name();
}

} // namespace hexplanet
