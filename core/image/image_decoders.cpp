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
constexpr int channels = sizeof(Pixel) / sizeof(Sample<Pixel>); // NOLINT(*-sizeof-expression)

/// Closes up the pixels in place. Returns DecodedImage::clear.
template <class Pixel>
std::vector<bool> drop_alpha(Sample<Pixel>* samples, std::size_t pixels) {
    constexpr int opaque = std::numeric_limits<Sample<Pixel>>::max();
    std::vector<bool> clear;
    for (std::size_t k = 0; k < pixels; ++k) {
        const Sample<Pixel>* pixel = samples + k * (channels<Pixel> + 1);
        if (const int alpha = pixel[channels<Pixel>]; alpha != opaque) {
            clear.resize(pixels);
            clear[k] = alpha <= opaque / 2;
        }
        std::memmove(samples + k * channels<Pixel>, pixel, sizeof(Pixel));
    }
    return clear;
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
    return {static_cast<int>(width),
            static_cast<int>(height),
            {samples, reinterpret_cast<Pixel*>(samples.get())},
            has_alpha ? drop_alpha<Pixel>(samples.get(), width * height) : std::vector<bool>(),
            reader.read_texts()};
}

template <class Pixel>
DecodedImage<Pixel> decode_with_stb(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int stored_channels = 0;
    if (stbi_info_from_memory(data, size, &width, &height, &stored_channels) == 0) {
        refuse_as_damaged();
    }
    // A BMP file that is stored from the top has a negative height.
    require_usable_size(width, std::abs(std::int64_t{height}));
    const bool has_alpha = stored_channels == 4;
    const auto load =
        std::get<in_colour<Pixel>>(std::pair(&stbi_load_16_from_memory, &stbi_load_from_memory));
    Sample<Pixel>* samples =
        load(data, size, &width, &height, nullptr, channels<Pixel> + (has_alpha ? 1 : 0));
    if (samples == nullptr) {
        refuse_as_damaged();
    }
    DecodedImage<Pixel> image{width, height, {reinterpret_cast<Pixel*>(samples), stbi_image_free}};
    if (has_alpha) {
        image.clear = drop_alpha<Pixel>(samples, image.size());
    }
    return image;
}

/// stb takes missing rows for black, and gives no cause for what it cannot read.
void require_whole_plain_bmp(std::string_view bytes) {
    const auto field = [&](std::size_t offset, std::size_t size) {
        std::uint32_t value = 0;
        for (std::size_t k = offset + size; k-- > offset;) {
            value = value << 8 | (k < bytes.size() ? static_cast<std::uint8_t>(bytes[k]) : 0);
        }
        return std::abs(std::int64_t{static_cast<std::int32_t>(value)});
    };
    const bool is_from_os2 = field(14, 4) == 12;
    if (!is_from_os2 && (field(30, 4) == 1 || field(30, 4) == 2)) {
        throw std::runtime_error("it is a run-length encoded BMP; save it as PNG, or uncompressed");
    }
    const std::int64_t width = field(18, is_from_os2 ? 2 : 4);
    const std::int64_t height = is_from_os2 ? field(20, 2) : field(22, 4);
    require_usable_size(width, height);
    const std::int64_t row_bytes = (width * field(is_from_os2 ? 24 : 28, 2) + 31) / 32 * 4;
    if (field(10, 4) + row_bytes * height > std::ssize(bytes)) {
        refuse_as_damaged();
    }
}

template <class Pixel>
DecodedImage<Pixel> turned(DecodedImage<Pixel> stored, int orientation) {
    if (orientation == 1) {
        return stored;
    }
    const bool swaps = orientation > 4;
    const bool from_right = orientation == 2 || orientation == 3 || orientation > 6;
    const bool from_bottom =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    DecodedImage<Pixel> shown{
        swaps ? stored.height_px : stored.width_px, swaps ? stored.width_px : stored.height_px,
        std::shared_ptr<Pixel[]>(new Pixel[stored.size()]), stored.clear, stored.texts};
    std::size_t from = 0;
    for (int y = 0; y < stored.height_px; ++y) {
        const std::size_t down = from_bottom ? stored.height_px - 1 - y : y;
        for (int x = 0; x < stored.width_px; ++x, ++from) {
            const std::size_t across = from_right ? stored.width_px - 1 - x : x;
            const std::size_t to =
                swaps ? across * shown.width_px + down : down * shown.width_px + across;
            shown.all()[to] = stored.all()[from];
            if (!stored.clear.empty()) {
                shown.clear[to] = stored.clear[from];
            }
        }
    }
    return shown;
}

} // namespace

void refuse_as_damaged() {
    throw std::runtime_error("it is damaged or cut short; copy or export it again");
}

void require_usable_size(std::int64_t width_px, std::int64_t height_px) {
    if (width_px < 1 || height_px < 1) {
        refuse_as_damaged();
    }
    if (width_px > max_image_pixels / height_px) {
        throw std::runtime_error(fmt::format(
            "{}x{} is too large; scale it down to at most {} million pixels, such as 21600x10800",
            width_px, height_px, max_image_pixels / 1'000'000));
    }
}

bool has_colour_channels(std::string_view bytes) {
    int stored_channels = 0;
    return stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                 static_cast<int>(bytes.size()), nullptr, nullptr,
                                 &stored_channels) != 0 &&
           stored_channels > 2;
}

std::string exif_in_png(std::string_view bytes) {
    PngReader reader{bytes};
    reader.read_header();
    png_uint_32 size = 0;
    png_bytep exif = nullptr;
    png_get_eXIf_1(reader.png, reader.info, &size, &exif);
    return {exif, exif + size};
}

template <class Pixel>
DecodedImage<Pixel> decode_image(std::string_view bytes, int orientation) {
    if (is_bmp(bytes)) {
        require_whole_plain_bmp(bytes);
    } else if (!is_png_or_jpeg(bytes)) {
        throw std::runtime_error("it is not a PNG or JPEG file, nor a BMP; convert it to PNG");
    }
    return turned(is_png(bytes) ? decode_png<Pixel>(bytes) : decode_with_stb<Pixel>(bytes),
                  orientation);
}

template DecodedImage<std::uint16_t> decode_image(std::string_view, int);
template DecodedImage<Colour> decode_image(std::string_view, int);

} // namespace hexplanet
