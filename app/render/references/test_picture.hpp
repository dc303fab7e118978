// For tests: pictures as files, and how far two of them differ to the eye.
#pragma once

#include "mesh/views/camera.hpp"

#include <glm/gtc/type_precision.hpp>
#include <png.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <vector>

namespace hexplanet {

struct Picture {
    SizePx size;
    /// Top row first.
    std::vector<std::uint8_t> rgb;

    /// Past an edge, that of the nearest pixel.
    glm::dvec3 colour(glm::ivec2 at) const {
        at = clamp(at, glm::ivec2(0), {size.width - 1, size.height - 1});
        const std::size_t first = std::size_t{3} * (at.y * size.width + at.x);
        return {rgb[first], rgb[first + 1], rgb[first + 2]};
    }
};

inline Picture read_picture(const std::filesystem::path& file) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_file(&image, file.string().c_str()) != 0) {
        image.format = PNG_FORMAT_RGB;
        Picture picture{{static_cast<int>(image.width), static_cast<int>(image.height)},
                        std::vector<std::uint8_t>(std::size_t{3} * image.width * image.height)};
        if (png_image_finish_read(&image, nullptr, picture.rgb.data(), 0, nullptr) != 0) {
            return picture;
        }
    }
    throw std::runtime_error("cannot read " + file.string() + ": " + image.message);
}

inline void write_picture(const std::filesystem::path& file, const Picture& picture) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = picture.size.width;
    image.height = picture.size.height;
    image.format = PNG_FORMAT_RGB;
    if (png_image_write_to_file(&image, file.string().c_str(), 0, picture.rgb.data(), 0, nullptr) ==
        0) {
        throw std::runtime_error("cannot write " + file.string() + ": " + image.message);
    }
}

/// In levels of 255, on the channel that differs most. Drivers disagree about single pixels along
/// edges, so each pixel is first averaged with those around it.
struct Difference {
    double mean = 0;
    double worst = 0;
    glm::ivec2 worst_at{0};
    /// Brighter where they differ more.
    Picture picture;
};

/// Of two pictures of one size.
inline Difference difference_between(const Picture& a, const Picture& b) {
    constexpr int reach_px = 2;
    constexpr int side_px = 2 * reach_px + 1;
    Difference difference{.picture = {a.size, {}}};
    for (int k = 0; k < a.size.width * a.size.height; ++k) {
        const glm::ivec2 at(k % a.size.width, k / a.size.width);
        glm::dvec3 sum(0);
        for (int step = 0; step < side_px * side_px; ++step) {
            const glm::ivec2 beside = at + glm::ivec2(step % side_px, step / side_px) - reach_px;
            sum += a.colour(beside) - b.colour(beside);
        }
        const glm::dvec3 apart = abs(sum) / (1. * side_px * side_px);
        const double levels = std::max({apart.r, apart.g, apart.b});
        difference.mean += levels / (a.size.width * a.size.height);
        if (levels > difference.worst) {
            difference.worst = levels;
            difference.worst_at = at;
        }
        const glm::u8vec3 shown(min(10. * apart, 255.));
        difference.picture.rgb.insert(difference.picture.rgb.end(), {shown.r, shown.g, shown.b});
    }
    return difference;
}

} // namespace hexplanet
