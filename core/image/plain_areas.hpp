#pragma once

#include "image/raster.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace hexplanet {

/// Where an image is all of one value, as a map of coasts or countries mostly is.
template <class Pixel>
class PlainAreas {
public:
    explicit PlainAreas(const Raster<Pixel>& image)
        : columns_(image.width_px() / side_px), rows_(image.height_px() / side_px),
          squares_(std::size_t{1} * columns_ * rows_) {
        tbb::parallel_for(0, rows_, [&](int row) {
            for (int column = 0; column < columns_; ++column) {
                squares_[row * columns_ + column] =
                    value_of(image, column * side_px, row * side_px);
            }
        });
    }

    /// The value of all pixels that a box touches. Nothing if they differ, or if the box is near
    /// other values or an edge.
    std::optional<Pixel> within(float left_px, float top_px, float right_px,
                                float bottom_px) const {
        if (!(left_px >= 0 && top_px >= 0 && right_px < float(columns_ * side_px) &&
              bottom_px < float(rows_ * side_px))) {
            return std::nullopt;
        }
        const auto square = [](float px) { return static_cast<int>(px) / side_px; };
        const std::optional<Pixel> first = squares_[square(top_px) * columns_ + square(left_px)];
        for (int row = square(top_px); first && row <= square(bottom_px); ++row) {
            for (int column = square(left_px); column <= square(right_px); ++column) {
                if (squares_[row * columns_ + column] != first) {
                    return std::nullopt;
                }
            }
        }
        return first;
    }

private:
    static constexpr int side_px = 8;

    static std::optional<Pixel> value_of(const Raster<Pixel>& image, int left, int top) {
        const Pixel first = image.row(top)[left];
        for (int y = top; y < top + side_px; ++y) {
            if (std::count(&image.row(y)[left], &image.row(y)[left] + side_px, first) != side_px) {
                return std::nullopt;
            }
        }
        return first;
    }

    int columns_;
    int rows_;
    std::vector<std::optional<Pixel>> squares_;
};

} // namespace hexplanet
