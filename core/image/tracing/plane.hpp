#pragma once

#include <cstdint>
#include <vector>

namespace hexplanet {

/// A byte for each pixel, row by row: a tone, or in a mask 0 or `set`.
struct Plane {
    static constexpr std::uint8_t set = 255;

    int width_px = 0;
    int height_px = 0;
    std::vector<std::uint8_t> values;

    Plane(int width, int height, std::uint8_t value = 0)
        : width_px(width), height_px(height), values(std::size_t{1} * width * height, value) {}

    std::size_t index(int x, int y) const { return std::size_t{1} * y * width_px + x; }
    int longer_side_px() const { return width_px > height_px ? width_px : height_px; }
    double share_set() const;

    /// Calls `visit` with the index of each pixel that shares a side with one.
    void for_neighbours(std::size_t pixel, auto visit) const {
        const auto width = static_cast<std::uint32_t>(width_px);
        const std::uint32_t x = static_cast<std::uint32_t>(pixel) % width;
        if (x > 0) {
            visit(pixel - 1);
        }
        if (x + 1 < width) {
            visit(pixel + 1);
        }
        if (pixel >= width) {
            visit(pixel - width);
        }
        if (pixel + width < values.size()) {
            visit(pixel + width);
        }
    }
};

/// The value that a share of the pixels do not exceed.
int quantile(const Plane& plane, double share);

/// Without the dark marks that no square of side 2 × reach + 1 fits in: a morphological closing.
Plane without_thin_dark_marks(Plane plane, int reach_px);

/// Each pixel mixed with the eight around it.
Plane softened(const Plane& plane);

/// Inverts each area of one value in a mask that has fewer pixels than `least_px`.
void remove_specks(Plane& mask, std::uint8_t value, std::size_t least_px);

} // namespace hexplanet
