#include "image/png_encoder.hpp"

#include <png.h>

#include <bit>
#include <stdexcept>

namespace hexplanet {
namespace {

/// Owns libpng's state, and turns its errors into exceptions.
struct PngWriter {
    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, png_const_charp cause) { throw std::runtime_error(cause); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);

    ~PngWriter() { png_destroy_write_struct(&png, &info); }
};

} // namespace

std::string encode_png(const PngLayout& layout, const std::function<const void*(int y)>& row) {
    const PngWriter writer;
    const auto [png, info] = std::pair(writer.png, writer.info);
    if (info == nullptr) {
        throw std::bad_alloc();
    }
    std::string bytes;
    const auto append = [](png_structp to, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(to))->append(reinterpret_cast<char*>(data), size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Someone is waiting for the import.
    png_set_compression_level(png, 1);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);

    constexpr int types[] = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB,
                             PNG_COLOR_TYPE_RGB_ALPHA};
    png_set_IHDR(png, info, layout.width_px, layout.height_px, layout.bits,
                 types[layout.channels - 1], PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
                 PNG_FILTER_TYPE_BASE);
    if (layout.clear_grey) {
        png_color_16 clear{};
        clear.gray = *layout.clear_grey;
        png_set_tRNS(png, info, nullptr, 0, &clear);
    }
    for (const auto& [keyword, text] : layout.texts) {
        png_text chunk{};
        chunk.compression = PNG_TEXT_COMPRESSION_NONE;
        chunk.key = const_cast<char*>(keyword.c_str());
        chunk.text = const_cast<char*>(text.c_str());
        png_set_text(png, info, &chunk, 1);
    }
    png_write_info(png, info);
    if (std::endian::native == std::endian::little) {
        png_set_swap(png);
    }
    for (int y = 0; y < layout.height_px; ++y) {
        png_write_row(png, static_cast<png_const_bytep>(row(y)));
    }
    png_write_end(png, nullptr);
    return bytes;
}

} // namespace hexplanet
