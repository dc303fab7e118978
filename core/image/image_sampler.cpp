#include "image/image_sampler.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexplanet {
namespace {

/// atan2 in whole turns. The C library's differs between machines, and is not vector code.
/// The polynomial is Abramowitz and Stegun's 4.4.49.
HEXPLANET_KERNEL float angle_turns(float y, float x) {
    const float across = std::abs(x);
    const float up = std::abs(y);
    const float t = (up < across ? up : across) / ((up < across ? across : up) + 1e-30F);
    const float u = t * t;
    const float tail =
        -0.0752896400F + u * (0.0429096138F + u * (-0.0161657367F + u * 0.0028662257F));
    const float series =
        1 + u * (-0.3333314528F +
                 u * (0.1999355085F + u * (-0.1420889944F + u * (0.1065626393F + u * tail))));
    const float octant = series * t * (std::numbers::inv_pi_v<float> / 2);
    const float quadrant = up > across ? 0.25F - octant : octant;
    return std::copysign(x < 0 ? 0.5F - quadrant : quadrant, y);
}

/// Directions to distances from the image's top left corner.
struct ProjectKernel {
    const PointBatch& points;
    float left_edge_turns;
    float width_px;
    float height_px;
    float top_px;
    PointBatch::Values& x_px;
    PointBatch::Values& y_px;

    template <class L>
    HEXPLANET_KERNEL void operator()(L) const {
        for (std::size_t i = 0; i < points.count; ++i) {
            const float x = points.x[i];
            const float z = points.z[i];
            const float turns = angle_turns(-z, x) - left_edge_turns;
            x_px[i] = (turns < 0 ? turns + 1 : turns) * width_px;
            y_px[i] = 2 * angle_turns(std::sqrt(x * x + z * z), points.y[i]) * height_px - top_px;
        }
    }
};

template <class Pixel>
Mixed<Pixel> mean(std::span<const Pixel> row) {
    Total<Pixel> sum(0);
    for (const Pixel pixel : row) {
        sum += mixable(pixel);
    }
    return Mixed<Pixel>(sum / static_cast<double>(row.size()));
}

template <class Value>
Value between(Value from, Value to, float share) {
    return from + (to - from) * share;
}

} // namespace

template <class Pixel>
ImageSampler<Pixel>::ImageSampler(const Raster<Pixel>& image, Extent extent, Pixel beyond)
    : image_(image), extent_(extent), beyond_(beyond),
      globe_px_(image.width_px() * (360 / extent.width_deg),
                image.height_px() * (180 / extent.height_deg)),
      left_edge_turns_(static_cast<float>(std::remainder(extent.left_edge_deg, 360) / 360)),
      north_pole_(mean(image.row(0))), south_pole_(mean(image.row(image.height_px() - 1))) {}

template <class Pixel>
inline Mixed<Pixel> ImageSampler<Pixel>::interpolate(float x_px, float y_px) const {
    const int width = image_.width_px();
    const int height = image_.height_px();
    // The first pixel centres to the right of the point and below it.
    const auto right = std::min(static_cast<int>(x_px + 0.5F), width); // NOLINT(*-roundings)
    const auto below = static_cast<int>(y_px + 0.5F);                  // NOLINT(*-roundings)
    const auto in_row = [&](int y) {
        const std::span<const Pixel> row = image_.row(y);
        return between(mixable(row[right > 0 ? right - 1 : width - 1]),
                       mixable(row[right < width ? right : 0]),
                       x_px + 0.5F - static_cast<float>(right));
    };
    if (below == 0) {
        return between(north_pole_, in_row(0), 2 * y_px);
    }
    if (below >= height) {
        return between(south_pole_, in_row(height - 1), 2 * (static_cast<float>(height) - y_px));
    }
    return between(in_row(below - 1), in_row(below), y_px + 0.5F - static_cast<float>(below));
}

template <class Pixel>
Mixed<Pixel> ImageSampler<Pixel>::interpolate_in_part(float x_px, float y_px) const {
    const glm::vec2 size_px(image_.width_px(), image_.height_px());
    // Rounding must not put a pole past an image that reaches it.
    const bool is_past_south = y_px > size_px.y && extent_.north_deg - extent_.height_deg > -90;
    if (y_px < 0 || is_past_south || x_px > size_px.x) {
        return mixable(beyond_);
    }
    return interpolate(extent_.goes_round() ? x_px : std::clamp(x_px, 0.5F, size_px.x - 0.5F),
                       std::clamp(y_px, 0.5F, size_px.y - 0.5F));
}

template <class Pixel>
std::optional<Pixel> ImageSampler<Pixel>::value_beyond(glm::vec2 point_px,
                                                       glm::vec2 reach_px) const {
    const glm::vec2 low = point_px - reach_px;
    const glm::vec2 high = point_px + reach_px;
    const bool is_beyond = high.y < 0 || low.y > float(image_.height_px()) ||
                           (low.x > float(image_.width_px()) && high.x < globe_px_.x);
    return is_beyond ? std::optional(beyond_) : std::nullopt;
}

template <class Pixel>
void ImageSampler<Pixel>::project(const PointBatch& points, PointBatch::Values& x_px,
                                  PointBatch::Values& y_px) const {
    const auto top_px = static_cast<float>((90 - extent_.north_deg) / 180 * globe_px_.y);
    run_kernel(
        ProjectKernel{points, left_edge_turns_, globe_px_.x, globe_px_.y, top_px, x_px, y_px});
}

template <class Pixel>
void ImageSampler<Pixel>::sample(const PointBatch& points, Values& out) const {
    PointBatch::Values x_px;
    PointBatch::Values y_px;
    project(points, x_px, y_px);
    const bool is_whole = extent_.is_whole();
    for (std::size_t i = 0; i < points.count; ++i) {
        out[i] = is_whole ? interpolate(x_px[i], y_px[i]) : interpolate_in_part(x_px[i], y_px[i]);
    }
}

template class ImageSampler<std::uint16_t>;
template class ImageSampler<Colour>;

} // namespace hexplanet
