// PNG goes to libpng, which unlike stb notices damage and reads texts.
#include "image/image_decoders.hpp"

#include <hexplanet/colour.hpp>

#include <fmt/core.h>
#include <png.h>
#include <stb_image.h>

#include <bit>
#include <cstring>
#include <limits>
#include <stdexcept>

namespace hexplanet {
namespace {

template <class Pixel>
constexpr bool in_colour = std::is_same_v<Pixel, Colour>;
template <class Pixel>
using Sample = std::conditional_t<in_colour<Pixel>, std::uint8_t, std::uint16_t>;
template <class Pixel>
constexpr int channels = sizeof(Pixel) / sizeof(Sample<Pixel>);

[[noreturn]] void refuse_as_damaged() {
    throw std::runtime_error("it is damaged or cut short; copy or export it again");
}

void require_usable_size(std::int64_t width_px, std::int64_t height_px) {
    if (width_px * height_px > max_image_pixels) {
        throw std::runtime_error(fmt::format(
            "{}x{} is too large; scale it down to at most {} million pixels, such as 21600x10800",
            width_px, height_px, max_image_pixels / 1'000'000));
    }
}

/// Closes up the pixels in place. Returns whether any was less than opaque.
template <class Pixel>
bool drop_alpha(Sample<Pixel>* samples, std::size_t pixels) {
    bool transparent = false;
    for (std::size_t k = 0; k < pixels; ++k) {
        const Sample<Pixel>* pixel = samples + k * (channels<Pixel> + 1);
        transparent |= pixel[channels<Pixel>] != std::numeric_limits<Sample<Pixel>>::max();
        std::memmove(samples + k * channels<Pixel>, pixel, sizeof(Pixel));
    }
    return transparent;
}

/// Owns libpng's state, and turns its errors into exceptions.
struct PngReader {
    std::string_view unread;
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp) { refuse_as_damaged(); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);

    ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

    void read_header() {
        if (info == nullptr) {
            throw std::bad_alloc();
        }
        png_set_read_fn(png, &unread, [](png_structp reader, png_bytep out, std::size_t count) {
            auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(reader));
            if (rest.copy(reinterpret_cast<char*>(out), count) != count) {
                refuse_as_damaged();
            }
            rest.remove_prefix(count);
        });
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_read_info(png, info);
    }

    void convert(bool to_colour) const {
        png_set_expand(png);
        if (to_colour) {
            png_set_scale_16(png);
            png_set_gray_to_rgb(png);
            return;
        }
        png_set_expand_16(png);
        // Heights are the stored numbers, whatever the file says of its gamma.
        png_set_gamma_fixed(png, PNG_FP_1, PNG_FP_1);
        png_set_rgb_to_gray_fixed(png, PNG_ERROR_ACTION_NONE, 29900, 58700);
        if (std::endian::native == std::endian::little) {
            png_set_swap(png);
        }
    }

    /// Editors may move them behind the pixels.
    std::map<std::string, std::string> read_texts() const {
        png_read_end(png, info);
        png_textp chunks = nullptr;
        const int count = png_get_text(png, info, &chunks, nullptr);
        std::map<std::string, std::string> texts;
        for (const png_text& chunk : std::span(chunks, count)) {
            texts.emplace(chunk.key, chunk.text);
        }
        return texts;
    }
};

template <class Pixel>
DecodedImage<Pixel> decode_png(std::string_view bytes) {
    PngReader reader{bytes};
    reader.read_header();
    const std::size_t width = png_get_image_width(reader.png, reader.info);
    const std::size_t height = png_get_image_height(reader.png, reader.info);
    require_usable_size(width, height);
    reader.convert(in_colour<Pixel>);
    const int passes = png_set_interlace_handling(reader.png);
    png_read_update_info(reader.png, reader.info);

    const std::size_t row_samples = width * png_get_channels(reader.png, reader.info);
    const std::shared_ptr<Sample<Pixel>[]> samples(new Sample<Pixel>[row_samples * height]);
    for (std::size_t row = 0; row < passes * height; ++row) {
        png_read_row(reader.png,
                     reinterpret_cast<png_bytep>(samples.get() + row % height * row_samples),
                     nullptr);
    }
    const bool has_alpha = row_samples > width * channels<Pixel>;
    return {Raster<Pixel>(width, height, {samples, reinterpret_cast<Pixel*>(samples.get())}),
            has_alpha && drop_alpha<Pixel>(samples.get(), width * height), reader.read_texts()};
}

template <class Pixel>
DecodedImage<Pixel> decode_jpeg(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
        refuse_as_damaged();
    }
    require_usable_size(width, height);
    const auto load =
        std::get<in_colour<Pixel>>(std::pair(&stbi_load_16_from_memory, &stbi_load_from_memory));
    Sample<Pixel>* samples = load(data, size, &width, &height, nullptr, channels<Pixel>);
    if (samples == nullptr) {
        refuse_as_damaged();
    }
    return {Raster<Pixel>(width, height, {reinterpret_cast<Pixel*>(samples), stbi_image_free})};
}

} // namespace

template <class Pixel>
DecodedImage<Pixel> decode_image(std::string_view bytes) {
    if (!is_png_or_jpeg(bytes)) {
        throw std::runtime_error("it is not a PNG or JPEG file; convert it to PNG");
    }
    return bytes.starts_with("\x89PNG") ? decode_png<Pixel>(bytes) : decode_jpeg<Pixel>(bytes);
}

template DecodedImage<std::uint16_t> decode_image(std::string_view);
template DecodedImage<Colour> decode_image(std::string_view);

} // namespace hexplanet
