#include <hexplanet/image_file.hpp>

#include "world/image_sampler.hpp"
#include "world/read_file.hpp"

#include <hexplanet/colour.hpp>

#include <fmt/core.h>
#include <stb_image.h>
#include <tbb/parallel_for.h>

#include <climits>
#include <cstring>
#include <limits>
#include <stdexcept>

namespace hexplanet {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view cause, std::string_view remedy) {
    throw std::runtime_error(fmt::format("cannot use the image '{}': {}; {}", name, cause, remedy));
}

std::string size_remedy() {
    return fmt::format("scale it down to at most {} million pixels, such as 21600x10800",
                       max_image_pixels / 1'000'000);
}

/// Closes up the pixels in place. Returns whether any was less than opaque.
template <int channels, class Sample>
bool drop_alpha(Sample* samples, std::size_t pixels) {
    bool transparent = false;
    for (std::size_t k = 0; k < pixels; ++k) {
        const Sample* pixel = samples + k * (channels + 1);
        transparent |= pixel[channels] != std::numeric_limits<Sample>::max();
        std::memmove(samples + k * channels, pixel, channels * sizeof(Sample));
    }
    return transparent;
}

/// Averaging so many takes no time that a user would notice.
constexpr std::int64_t most_pixels_to_sample = 4'000'000;

/// An odd side is shared out, so that no pixel moves by more than half of its old width.
template <class Pixel>
Raster<Pixel> halved(const Raster<Pixel>& raster) {
    const int width = (raster.width_px() + 1) / 2;
    const int height = (raster.height_px() + 1) / 2;
    const std::shared_ptr<Pixel[]> pixels(new Pixel[std::size_t{1} * width * height]);
    const auto first_of_pair = [](int index, int side) {
        return 2 * index - (2 * index > side / 2 ? side % 2 : 0);
    };
    tbb::parallel_for(0, height, [&](int y) {
        const std::span<const Pixel> above = raster.row(first_of_pair(y, raster.height_px()));
        const std::span<const Pixel> below = raster.row(first_of_pair(y, raster.height_px()) + 1);
        Pixel* out = pixels.get() + std::size_t{1} * y * width;
        for (int x = 0; x < width; ++x) {
            const int left = first_of_pair(x, raster.width_px());
            out[x] = unmixed(0.25F * (mixable(above[left]) + mixable(above[left + 1]) +
                                      mixable(below[left]) + mixable(below[left + 1])));
        }
    });
    return {width, height, pixels};
}

} // namespace

template <class Pixel>
ImageFile<Pixel>::ImageFile(std::string name, std::string bytes)
    : name_(std::move(name)), bytes_(std::move(bytes)) {
    if (!is_png_or_jpeg(bytes_)) {
        refuse(name_, "it is not a PNG or JPEG file", "convert it to PNG");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes_.data());
    const auto size = static_cast<int>(bytes_.size());
    int width_px = 0;
    int height_px = 0;
    int stored_channels = 0;
    if (stbi_info_from_memory(data, size, &width_px, &height_px, &stored_channels) == 0) {
        refuse(name_, "its header is damaged or gives too large a size",
               "export it again, or " + size_remedy());
    }
    const std::int64_t pixels = std::int64_t{width_px} * height_px;
    if (pixels > max_image_pixels) {
        refuse(name_, fmt::format("{}x{} is too large", width_px, height_px), size_remedy());
    }

    constexpr bool in_colour = std::is_same_v<Pixel, Colour>;
    constexpr int channels = in_colour ? 3 : 1;
    const auto load =
        std::get<in_colour>(std::pair(&stbi_load_16_from_memory, &stbi_load_from_memory));
    const bool has_alpha = stored_channels % 2 == 0;
    auto* samples = load(data, size, &width_px, &height_px, nullptr, channels + int{has_alpha});
    if (samples == nullptr) {
        refuse(name_, "it is damaged or cut short", "copy or export it again");
    }
    static_assert(sizeof(Pixel) == channels * sizeof *samples);
    has_transparency_ = has_alpha && drop_alpha<channels>(samples, pixels);
    Raster<Pixel> raster(width_px, height_px, {reinterpret_cast<Pixel*>(samples), stbi_image_free});
    Raster<Pixel>::operator=(raster);
    while (std::int64_t{raster.width_px()} * raster.height_px() > most_pixels_to_sample &&
           std::min(raster.width_px(), raster.height_px()) > 1) {
        raster = reductions_.emplace_back(halved(raster));
    }
}

template class ImageFile<std::uint16_t>;
template class ImageFile<Colour>;

bool is_colour_image(const std::filesystem::path& file) {
    int channels = 0;
    return is_regular_file(file) && stbi_info(file.c_str(), nullptr, nullptr, &channels) != 0 &&
           channels > 2;
}

std::string read_image_file(const std::filesystem::path& file) {
    try {
        return read_file(file, INT_MAX);
    } catch (const std::runtime_error& error) {
        refuse(file.string(), error.what(), "give the path of a PNG or JPEG file");
    }
}

} // namespace hexplanet
