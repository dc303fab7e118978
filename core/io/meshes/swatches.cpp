#include "io/meshes/swatches.hpp"

#include <png.h>

#include <bit>
#include <stdexcept>

namespace hexplanet {
namespace {

constexpr std::uint32_t widest_swatch_px = 16;
/// Swatches shrink to keep the texture within this, until they are single texels.
constexpr std::uint32_t preferred_side_px = 1024;

struct Bit {
    std::uint32_t word;
    std::uint64_t mask;
};

Bit bit_of(Colour colour) {
    const std::uint32_t number = colour.r << 16 | colour.g << 8 | colour.b;
    return {number / 64, std::uint64_t{1} << number % 64};
}

Colour colour_of(std::size_t number) {
    return {static_cast<std::uint8_t>(number >> 16), static_cast<std::uint8_t>(number >> 8),
            static_cast<std::uint8_t>(number)};
}

} // namespace

Swatches::Swatches(const PrismMesh& mesh, ProgressSlice slice) : used_((1 << 24) / 64) {
    for_each_run(mesh.grid(), 16384, slice, [&](CellRun run) {
        for (std::size_t k = 0; k < run.count; ++k) {
            const auto [word, mask] = bit_of(mesh.colour(Cell{run.first.id + k}));
            // Reading first keeps threads from fighting over the few words that tiles use.
            if ((used_[word] & mask) == 0) {
                used_[word] |= mask;
            }
        }
    });
    std::uint32_t count = 0;
    for (const std::uint64_t word : used_) {
        used_before_.push_back(count);
        count += std::popcount(word);
    }
    while (per_row_ * per_row_ < count) {
        per_row_ *= 2;
    }
    swatch_px_ = std::clamp(preferred_side_px / per_row_, 1U, widest_swatch_px);
}

glm::uvec2 Swatches::corner_px(std::uint32_t swatch) const {
    return glm::uvec2(swatch % per_row_, swatch / per_row_) * swatch_px_;
}

glm::vec2 Swatches::coordinates(Colour colour) const {
    const auto [word, mask] = bit_of(colour);
    const std::uint32_t swatch = used_before_[word] + std::popcount(used_[word] & (mask - 1));
    return (glm::vec2(corner_px(swatch) + swatch_px_ / 2) + 0.5F) /
           static_cast<float>(per_row_ * swatch_px_);
}

std::string Swatches::png() const {
    const std::size_t side_px = std::size_t{per_row_} * swatch_px_;
    std::vector<Colour> texels(side_px * side_px);
    std::uint32_t swatch = 0;
    for (std::size_t word = 0; word < used_.size(); ++word) {
        for (std::uint64_t bits = used_[word]; bits != 0; bits &= bits - 1) {
            const glm::uvec2 corner = corner_px(swatch++);
            for (std::size_t y = corner.y; y < corner.y + swatch_px_; ++y) {
                std::fill_n(&texels[y * side_px + corner.x], swatch_px_,
                            colour_of(64 * word + std::countr_zero(bits)));
            }
        }
    }

    static_assert(sizeof(Colour) == 3);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = image.height = side_px;
    image.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, texels.data(), 0, nullptr) == 0) {
        throw std::runtime_error(std::string("cannot encode the palette texture: ") +
                                 image.message + "; export vertex colours instead");
    }
    return bytes.substr(0, size);
}

} // namespace hexplanet
