#include "io/png_stream.hpp"

#include "io/atomic_file.hpp"
#include "io/ordered_output.hpp"

#include <zlib.h>

#include <algorithm>
#include <vector>

namespace hexplanet {
namespace {

using namespace std::string_view_literals;
using Bytes = std::vector<std::uint8_t>;

std::string big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
            static_cast<char>(number >> 8), static_cast<char>(number)};
}

std::string chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    return big_endian(data.size()) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string opening(const PngHeader& header) {
    const bool is_grey = header.format == PixelFormat::grey16;
    // Bit depth and colour type, then the standard compression and filters, and no interlacing.
    const std::string_view format = is_grey ? "\x10\0\0\0\0"sv : "\x08\x02\0\0\0"sv;
    std::string bytes = "\x89PNG\r\n\x1a\n";
    bytes +=
        chunk("IHDR", big_endian(header.width_px) + big_endian(header.height_px).append(format));
    if (!is_grey) {
        bytes += chunk("sRGB", "\0"sv);
    }
    for (const auto& [keyword, text] : header.texts) {
        bytes += chunk("tEXt", fmt::format("{}{}{}", keyword, '\0', text));
    }
    constexpr std::string_view zlib_header = "\x78\x01";
    return bytes + chunk("IDAT", zlib_header);
}

/// Each row as its difference from the one above, which is mostly zeros. The first row has none in
/// its strip, and takes differences from the pixel to the left.
Bytes filtered(const Bytes& pixels, std::size_t row_bytes, std::size_t pixel_bytes) {
    constexpr std::uint8_t from_left = 1;
    constexpr std::uint8_t from_above = 2;
    Bytes rows(pixels.size() + pixels.size() / row_bytes);
    const std::uint8_t* const first = pixels.data();
    std::uint8_t* out = rows.data();
    *out++ = from_left;
    out = std::copy_n(first, pixel_bytes, out);
    out = std::transform(first + pixel_bytes, first + row_bytes, first, out, std::minus<>());
    for (const std::uint8_t* row = first + row_bytes; row < first + pixels.size();
         row += row_bytes) {
        *out++ = from_above;
        out = std::transform(row, row + row_bytes, row - row_bytes, out, std::minus<>());
    }
    return rows;
}

/// Raw deflate blocks that end on a whole byte, so that another strip's can follow.
std::string deflated(Bytes& rows, bool is_last) {
    constexpr int memory_level = 8;
    constexpr std::size_t flush_bytes = 16;
    z_stream zlib{};
    if (deflateInit2(&zlib, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, memory_level, Z_RLE) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&zlib, deflateEnd);
    std::string packed(deflateBound(&zlib, rows.size()) + flush_bytes, '\0');
    zlib.next_in = rows.data();
    zlib.avail_in = rows.size();
    zlib.next_out = reinterpret_cast<Bytef*>(packed.data());
    zlib.avail_out = packed.size();
    deflate(&zlib, is_last ? Z_FINISH : Z_SYNC_FLUSH);
    packed.resize(zlib.total_out);
    return packed;
}

} // namespace

void stream_png(const std::filesystem::path& file, const PngHeader& header, const DrawRows& draw,
                Progress& progress) {
    constexpr int usual_strip_px = 1 << 17;
    constexpr int fewest_strip_rows = 16;
    const int strip_rows = std::max(usual_strip_px / header.width_px, fewest_strip_rows);
    const std::size_t strips = (header.height_px + strip_rows - 1) / strip_rows;
    const auto pixel_bytes = static_cast<std::size_t>(header.format);
    const std::size_t row_bytes = pixel_bytes * header.width_px;

    write_atomically(file, [&](std::FILE* stream) {
        write_bytes(stream, opening(header));
        const uLong empty_sum = adler32_z(0, nullptr, 0);
        uLong whole_sum = empty_sum;
        prepare_in_order(strips, {progress}, [&](std::size_t strip) {
            const int first_row = static_cast<int>(strip) * strip_rows;
            Bytes pixels(row_bytes * std::min(strip_rows, header.height_px - first_row));
            draw(first_row, pixels);
            Bytes rows = filtered(pixels, row_bytes, pixel_bytes);
            return [&whole_sum, stream, size = static_cast<z_off_t>(rows.size()),
                    sum = adler32_z(empty_sum, rows.data(), rows.size()),
                    bytes = chunk("IDAT", deflated(rows, strip + 1 == strips))] {
                write_bytes(stream, bytes);
                whole_sum = adler32_combine(whole_sum, sum, size);
            };
        });
        write_bytes(stream, chunk("IDAT", big_endian(whole_sum)) + chunk("IEND", ""));
    });
}

} // namespace hexplanet
