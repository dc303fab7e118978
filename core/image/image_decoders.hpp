#pragma once

#include "image/raster.hpp"

#include <map>
#include <string>
#include <vector>

namespace hexplanet {

inline constexpr std::int64_t max_image_pixels = 250'000'000;

inline bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}
inline bool is_jpeg(std::string_view bytes) {
    return bytes.starts_with("\xff\xd8");
}
inline bool is_png_or_jpeg(std::string_view bytes) {
    return is_png(bytes) || is_jpeg(bytes);
}
inline bool is_bmp(std::string_view bytes) {
    return bytes.starts_with("BM");
}

template <class Pixel>
struct DecodedImage {
    int width_px = 0;
    int height_px = 0;
    std::shared_ptr<Pixel[]> pixels{};
    /// Whether each pixel is less than half opaque. Empty if all are wholly opaque.
    std::vector<bool> clear{};
    /// By keyword.
    std::map<std::string, std::string> texts{};

    std::size_t size() const { return std::size_t{1} * width_px * height_px; }
    std::span<Pixel> all() const { return {pixels.get(), size()}; }
    bool is_clear(std::size_t index) const { return !clear.empty() && clear[index]; }
};

/// Decodes a PNG, JPEG or BMP file, and turns it as EXIF's orientation from 1 to 8 asks. Throws
/// std::runtime_error with the cause and the remedy, and for too many pixels does so before making
/// room for them.
template <class Pixel>
DecodedImage<Pixel> decode_image(std::string_view bytes, int orientation = 1);

/// Whether such a file's header says that it holds colours, and not only greys.
bool has_colour_channels(std::string_view bytes);

/// The EXIF data before a PNG file's pixels, if any.
std::string exif_in_png(std::string_view bytes);

/// For other decoders, so that all refuse alike.
[[noreturn]] void refuse_as_damaged();
void require_usable_size(std::int64_t width_px, std::int64_t height_px);

} // namespace hexplanet
