#include "viewer/pictures/thumbnail.hpp"

#include "base/colour/ramp.hpp"

#include <glm/vec3.hpp>

#include <algorithm>

namespace hexplanet {

Thumbnail shrink(int width_px, int height_px,
                 const std::function<Colour(int x, int y)>& colour_at) {
    constexpr int most_samples_a_side = 6;
    Thumbnail small{std::min(width_px, Thumbnail::max_width_px),
                    std::min(height_px, Thumbnail::max_height_px)};
    const int across = std::min((width_px - 1) / small.width_px + 1, most_samples_a_side);
    const int down = std::min((height_px - 1) / small.height_px + 1, most_samples_a_side);
    const auto source_px = [](int sample, int samples, int side_px) {
        return static_cast<int>((sample + 0.5) / samples * side_px);
    };
    for (int y = 0; y < small.height_px; ++y) {
        for (int x = 0; x < small.width_px; ++x) {
            glm::ivec3 sum(0);
            for (int k = 0; k < across * down; ++k) {
                const Colour colour =
                    colour_at(source_px(x * across + k % across, small.width_px * across, width_px),
                              source_px(y * down + k / across, small.height_px * down, height_px));
                sum += glm::ivec3(colour.r, colour.g, colour.b);
            }
            const glm::vec<3, std::uint8_t> mean(sum / (across * down));
            small.at(x, y) = {mean.x, mean.y, mean.z};
        }
    }
    return small;
}

Thumbnail thumbnail_of(const DecodedImage<Colour>& image) {
    const int square_px = std::max({image.width_px / 48, image.height_px / 24, 1});
    return shrink(image.width_px, image.height_px, [&](int x, int y) {
        const std::size_t index = std::size_t{1} * y * image.width_px + x;
        if (image.is_clear(index)) {
            return rgb((x / square_px + y / square_px) % 2 == 0 ? 0x666a72 : 0x858992);
        }
        return image.all()[index];
    });
}

} // namespace hexplanet
