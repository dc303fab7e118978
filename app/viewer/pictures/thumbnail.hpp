#pragma once

#include "image/image_decoders.hpp"

#include <hexplanet/colour.hpp>

#include <functional>

namespace hexplanet {

/// A picture that is small enough to show in a dialog.
struct Thumbnail {
    static constexpr int max_width_px = 720;
    static constexpr int max_height_px = 360;

    int width_px = max_width_px;
    int height_px = max_height_px;
    /// Top row first.
    std::vector<Colour> pixels = std::vector<Colour>(std::size_t{1} * width_px * height_px);

    Colour& at(int x, int y) { return pixels[y * width_px + x]; }
    Colour at(int x, int y) const { return pixels[y * width_px + x]; }
};

/// The means of a picture's pixels. Each side is cut down by itself, so proportions are not kept.
Thumbnail shrink(int width_px, int height_px, const std::function<Colour(int x, int y)>& colour_at);

/// With a chequerboard where the picture is transparent.
Thumbnail thumbnail_of(const DecodedImage<Colour>& image);

} // namespace hexplanet
