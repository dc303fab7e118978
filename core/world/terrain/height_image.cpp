#include "world/terrain/height_image.hpp"

#include "world/terrain/heightmap_label.hpp"

#include <algorithm>

namespace hexplanet {

HeightImage::HeightImage(std::string name, std::string bytes)
    : ImageFile(std::move(name), std::move(bytes)), label_(read_label(texts())) {
    for (int y = 0; y < height_px(); ++y) {
        const auto [low, high] = std::ranges::minmax(row(y));
        darkest_ = std::min(darkest_, low);
        brightest_ = std::max(brightest_, high);
    }
}

std::shared_ptr<const HeightImage> load_image(const std::filesystem::path& file) {
    return std::make_shared<const HeightImage>(file.filename().string(), read_image_file(file));
}

std::optional<HeightRange> known_height_range(const Recipe& recipe) {
    return recipe.height_range || !recipe.heightmap ? recipe.height_range
                                                    : recipe.heightmap->label().range;
}

const std::string& image_name(const HeightImage& image) {
    return image.name();
}

} // namespace hexplanet
