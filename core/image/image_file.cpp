#include "image/image_file.hpp"

#include "base/system/read_file.hpp"
#include "base/system/streams.hpp"
#include "image/image_sampler.hpp"

#include <hexplanet/colour.hpp>

#include <fmt/core.h>
#include <stb_image.h>
#include <tbb/parallel_for.h>

#include <climits>
#include <stdexcept>

namespace hexplanet {
namespace {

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

void refuse_image(std::string_view name, std::string_view cause_and_remedy) {
    throw std::runtime_error(fmt::format("cannot use the image '{}': {}", name, cause_and_remedy));
}

template <class Pixel>
DecodedImage<Pixel> Picture::decode() const {
    try {
        return decode_image<Pixel>(bytes, placement.orientation);
    } catch (const std::runtime_error& error) {
        refuse_image(name, error.what());
    }
}

template DecodedImage<std::uint16_t> Picture::decode() const;
template DecodedImage<Colour> Picture::decode() const;

template <class Pixel>
ImageFile<Pixel>::ImageFile(Picture&& picture, DecodedImage<Pixel> decoded)
    : Raster<Pixel>(decoded.width_px, decoded.height_px, decoded.pixels),
      picture_(std::move(picture)), has_transparency_(!decoded.clear.empty()),
      texts_(std::move(decoded.texts)) {
    Raster<Pixel> raster = *this;
    while (std::int64_t{raster.width_px()} * raster.height_px() > most_pixels_to_sample &&
           std::min(raster.width_px(), raster.height_px()) > 1) {
        raster = reductions_.emplace_back(halved(raster));
    }
}

template class ImageFile<std::uint16_t>;
template class ImageFile<Colour>;

bool is_colour_image(const std::filesystem::path& file) {
    if (std::error_code unreachable; !is_regular_file(file, unreachable)) {
        return false;
    }
    const Stream stream = open_stream(file, StreamUse::read);
    int channels = 0;
    return stream && stbi_info_from_file(stream.get(), nullptr, nullptr, &channels) != 0 &&
           channels > 2;
}

Picture read_image_file(const std::filesystem::path& file) {
    try {
        return {file.filename().string(), read_file(file, INT_MAX)};
    } catch (const std::runtime_error& error) {
        refuse_image(file.string(), error.what() + std::string("; give the path of a picture"));
    }
}

} // namespace hexplanet
