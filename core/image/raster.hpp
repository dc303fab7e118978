#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace hexplanet {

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

} // namespace hexplanet
