#include "world/heightmap_label.hpp"

#include <fmt/core.h>
#include <png.h>

#include <charconv>
#include <cmath>

namespace hexplanet {
namespace {

constexpr const char* range_keyword = "hexplanet:height-range";
constexpr const char* grid_keyword = "hexplanet:grid";

/// Reads all chunks but the pixels, since editors may move texts behind them. Stops at any fault.
void read_chunks(png_structp png, png_infop info, std::string_view& unread) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return;
    }
    png_set_read_fn(png, &unread, [](png_structp reader, png_bytep out, std::size_t count) {
        auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(reader));
        if (rest.copy(reinterpret_cast<char*>(out), count) != count) {
            png_longjmp(reader, 1);
        }
        rest.remove_prefix(count);
    });
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER,
                                reinterpret_cast<png_const_bytep>("IDAT"), 1);
    png_read_info(png, info);
    png_read_end(png, info);
}

std::map<std::string, std::string> png_texts(std::string_view bytes) {
    struct Reader {
        png_structp png = png_create_read_struct(
            PNG_LIBPNG_VER_STRING, nullptr,
            [](png_structp failed, png_const_charp) { png_longjmp(failed, 1); },
            [](png_structp, png_const_charp) {});
        png_infop info = png_create_info_struct(png);
        ~Reader() { png_destroy_read_struct(&png, &info, nullptr); }
    } reader;
    if (reader.info == nullptr) {
        throw std::bad_alloc();
    }
    read_chunks(reader.png, reader.info, bytes);
    png_textp chunks = nullptr;
    const int count = png_get_text(reader.png, reader.info, &chunks, nullptr);
    std::map<std::string, std::string> texts;
    for (const png_text& chunk : std::span(chunks, count)) {
        texts.emplace(chunk.key, chunk.text);
    }
    return texts;
}

std::optional<HeightRange> parse_range(const std::string& text) {
    const char* const end = text.data() + text.size();
    HeightRange range;
    const auto black = std::from_chars(text.data(), end, range.black_m);
    if (black.ec != std::errc() || *black.ptr != ',') {
        return std::nullopt;
    }
    const auto white = std::from_chars(black.ptr + 1, end, range.white_m);
    const bool is_sound =
        white.ec == std::errc() && white.ptr == end && std::isnormal(range.white_m - range.black_m);
    return is_sound ? std::optional(range) : std::nullopt;
}

} // namespace

std::map<std::string, std::string> label_texts(HeightRange range, const Grid& grid) {
    return {{range_keyword, fmt::format("{},{}", range.black_m, range.white_m)},
            {grid_keyword, grid_label(grid)}};
}

HeightmapLabel read_label(std::string_view file_bytes) {
    std::map<std::string, std::string> texts = png_texts(file_bytes);
    return {parse_range(texts[range_keyword]), texts[grid_keyword]};
}

std::string grid_label(const Grid& grid) {
    return fmt::format("{},{}", grid.n(), layout_names()[static_cast<int>(grid.layout())]);
}

} // namespace hexplanet
