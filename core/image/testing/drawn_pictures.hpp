#pragma once

#include "image/image_file.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <functional>

namespace hexplanet {

using Rgba = std::array<int, 4>;

inline Rgba grey(double tone) {
    const int whole = std::clamp(static_cast<int>(std::lround(tone)), 0, 255);
    return {whole, whole, whole, 255};
}

struct Drawing {
    int width_px = 720;
    /// Unset for a PNG.
    std::optional<int> jpeg_quality{};
};

/// A picture of the whole globe, written by other code than reads it.
inline Picture drawn(const std::function<Rgba(LatLon)>& colour_at, Drawing drawing = {}) {
    const int width = drawing.width_px;
    const double step_deg = 360. / width;
    std::vector<std::uint8_t> samples;
    for (int y = 0; y < width / 2; ++y) {
        for (int x = 0; x < width; ++x) {
            const Rgba colour = colour_at({90 - (y + 0.5) * step_deg, (x + 0.5) * step_deg - 180});
            samples.insert(samples.end(), colour.begin(), colour.end());
        }
    }
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(data), size);
    };
    if (drawing.jpeg_quality) {
        stbi_write_jpg_to_func(append, &bytes, width, width / 2, 4, samples.data(),
                               *drawing.jpeg_quality);
    } else {
        stbi_write_png_to_func(append, &bytes, width, width / 2, 4, samples.data(), 4 * width);
    }
    return {"drawn", bytes};
}

} // namespace hexplanet
