#pragma once

#include <hexplanet/recipe.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace hexplanet {

inline bool is_png_or_jpeg(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8");
}

/// A PNG or JPEG file, kept whole so that it can be saved again, and its pixels as 16-bit grey.
/// Fewer bits are scaled up, so that white is always 65535; alpha is ignored.
class SourceImage {
public:
    static constexpr std::int64_t max_pixels = 250'000'000;
    static constexpr double white = 65535;

    /// Throws std::runtime_error, with the cause and the remedy, if the bytes cannot be used.
    SourceImage(std::string name, std::string bytes);

    const std::string& name() const { return name_; }
    const std::string& bytes() const { return bytes_; }
    int width_px() const { return width_px_; }
    int height_px() const { return height_px_; }
    /// Row 0 is the northernmost.
    std::span<const std::uint16_t> row(int y) const {
        const auto width = static_cast<std::size_t>(width_px_);
        return {pixels_.get() + y * width, width};
    }
    std::uint16_t darkest() const { return darkest_; }
    std::uint16_t brightest() const { return brightest_; }

private:
    std::string name_;
    std::string bytes_;
    int width_px_ = 0;
    int height_px_ = 0;
    std::shared_ptr<const std::uint16_t> pixels_;
    std::uint16_t darkest_ = 0xffff;
    std::uint16_t brightest_ = 0;
};

} // namespace hexplanet
