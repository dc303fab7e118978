#include "image/image_file.hpp"

#include <hexplanet/tile_set.hpp>

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_resize.h>

#include <stdexcept>

namespace hexplanet {

TileTexture decode_texture(std::string name, std::string bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (!is_png_or_jpeg(bytes) ||
        stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
        throw std::runtime_error("it is not a PNG or JPEG file");
    }
    if (std::max(width, height) > TileTexture::max_side_px) {
        throw std::runtime_error(fmt::format("{}x{} is over the limit of {} pixels a side", width,
                                             height, TileTexture::max_side_px));
    }
    const std::shared_ptr<stbi_uc> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, 4), stbi_image_free);
    if (!pixels) {
        throw std::runtime_error("it is damaged or cut short");
    }
    constexpr int side = TileTexture::side_px;
    std::vector<std::uint8_t> rgba(4 * side * side);
    stbir_resize_uint8_srgb(pixels.get(), width, height, 0, rgba.data(), side, side, 0, 4, 3, 0);
    return {std::move(name), std::move(bytes), std::move(rgba)};
}

} // namespace hexplanet
