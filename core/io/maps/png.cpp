#include "io/maps/png.hpp"

#include "base/system/atomic_file.hpp"
#include "io/text/ordered_output.hpp"

#include <png.h>
#include <zlib.h>

#include <stdexcept>

namespace hexplanet {
namespace {

/// Owns libpng's state, and turns its errors into exceptions.
struct Encoder {
    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, png_const_charp cause) {
            throw std::runtime_error(std::string("cannot encode the picture: ") + cause);
        },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);

    ~Encoder() { png_destroy_write_struct(&png, &info); }

    void begin(std::FILE* stream, const PngHeader& header) const {
        if (info == nullptr) {
            throw std::bad_alloc();
        }
        const auto write = [](png_structp to, png_bytep bytes, std::size_t count) {
            write_bytes(static_cast<std::FILE*>(png_get_io_ptr(to)),
                        {reinterpret_cast<char*>(bytes), count});
        };
        png_set_write_fn(png, stream, write, [](png_structp) {});
        const bool is_grey = header.format == PixelFormat::grey16;
        png_set_IHDR(png, info, header.width_px, header.height_px, is_grey ? 16 : 8,
                     is_grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (!is_grey) {
            png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
        }
        for (const auto& [keyword, words] : header.texts) {
            png_text text{};
            text.compression = PNG_TEXT_COMPRESSION_NONE;
            text.key = const_cast<char*>(keyword.c_str());
            text.text = const_cast<char*>(words.c_str());
            png_set_text(png, info, &text, 1);
        }
        // A row mostly repeats the one above. These are several times quicker than the defaults.
        png_set_filter(png, 0, PNG_FILTER_UP);
        png_set_compression_strategy(png, Z_RLE);
        png_write_info(png, info);
    }
};

} // namespace

void stream_png(const std::filesystem::path& file, const PngHeader& header, const DrawRows& draw,
                Progress& progress) {
    constexpr int strip_px = 1 << 17;
    const int strip_rows = std::max(strip_px / header.width_px, 1);
    const std::size_t strips = (header.height_px + strip_rows - 1) / strip_rows;
    const std::size_t row_bytes = static_cast<std::size_t>(header.format) * header.width_px;
    write_atomically(file, [&](std::FILE* stream) {
        const Encoder encoder;
        encoder.begin(stream, header);
        prepare_in_order(strips, {progress}, [&](std::size_t strip) {
            const int first_row = static_cast<int>(strip) * strip_rows;
            std::vector<std::uint8_t> pixels(row_bytes *
                                             std::min(strip_rows, header.height_px - first_row));
            draw(first_row, pixels);
            return [&encoder, row_bytes, pixels = std::move(pixels)] {
                for (std::size_t start = 0; start < pixels.size(); start += row_bytes) {
                    png_write_row(encoder.png, &pixels[start]);
                }
            };
        });
        png_write_end(encoder.png, nullptr);
    });
}

void write_png(const std::filesystem::path& file, int width, int height,
               std::span<const std::uint8_t> rgb_top_row_first) {
    if (width < 1 || height < 1 || rgb_top_row_first.size() != std::size_t{3} * width * height) {
        throw std::invalid_argument(fmt::format("{} bytes are not a {}x{} RGB picture",
                                                rgb_top_row_first.size(), width, height));
    }
    const auto copy_rows = [&](int first_row, std::span<std::uint8_t> pixels) {
        std::copy_n(&rgb_top_row_first[std::size_t{3} * width * first_row], pixels.size(),
                    pixels.begin());
    };
    Progress unwatched;
    stream_png(file, {width, height}, copy_rows, unwatched);
}

} // namespace hexplanet
