#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hexplanet {

inline constexpr std::int64_t max_image_pixels = 250'000'000;

inline bool is_png_or_jpeg(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8");
}

/// Rows of `std::uint16_t` greys or of `Colour`s.
template <class Pixel>
class Raster {
public:
    Raster() = default;
    Raster(int width_px, int height_px, std::shared_ptr<const Pixel[]> pixels)
        : width_px_(width_px), height_px_(height_px), pixels_(std::move(pixels)) {}

    int width_px() const { return width_px_; }
    int height_px() const { return height_px_; }
    /// Row 0 is the northernmost.
    std::span<const Pixel> row(int y) const {
        const auto width = static_cast<std::size_t>(width_px_);
        return {pixels_.get() + y * width, width};
    }

private:
    int width_px_ = 0;
    int height_px_ = 0;
    std::shared_ptr<const Pixel[]> pixels_;
};

/// A PNG or JPEG file of any kind, kept whole so that it can be saved again, and its pixels.
/// Fewer bits are scaled up, so that white stays white.
template <class Pixel>
class ImageFile : public Raster<Pixel> {
public:
    /// Throws std::runtime_error, with the cause and the remedy, if the bytes cannot be used.
    ImageFile(std::string name, std::string bytes);

    const std::string& name() const { return name_; }
    const std::string& bytes() const { return bytes_; }
    /// Whether alpha, which is ignored, made any pixel less than opaque.
    bool has_transparency() const { return has_transparency_; }
    /// A PNG's texts, by keyword.
    const std::map<std::string, std::string>& texts() const { return texts_; }
    /// Of a large image: its means at half the size, then at a quarter, and so on.
    std::span<const Raster<Pixel>> reductions() const { return reductions_; }

private:
    std::string name_;
    std::string bytes_;
    bool has_transparency_ = false;
    std::map<std::string, std::string> texts_;
    std::vector<Raster<Pixel>> reductions_;
};

/// Whether a file's header says that it holds colours, and not only greys.
bool is_colour_image(const std::filesystem::path& file);

/// A file's bytes. Throws std::runtime_error, with the cause and the remedy.
std::string read_image_file(const std::filesystem::path& file);

} // namespace hexplanet
