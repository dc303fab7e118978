#pragma once

#include "base/colour/linear_light.hpp"
#include "base/threads/point_batch.hpp"
#include "image/extent.hpp"
#include "image/raster.hpp"

#include <glm/vec2.hpp>

#include <optional>

namespace hexplanet {

/// A pixel in the form in which it can be mixed with others.
inline float mixable(std::uint16_t grey) {
    return grey;
}
inline glm::vec3 mixable(Colour colour) {
    return to_linear_light(colour);
}

inline std::uint16_t unmixed(float grey) {
    return static_cast<std::uint16_t>(grey + 0.5F); // NOLINT(*-roundings): it is never negative.
}
inline Colour unmixed(const glm::vec3& light) {
    return from_linear_light(light);
}

template <class Pixel>
using Mixed = decltype(mixable(Pixel()));

/// Precise enough to add up millions of pixels.
template <class Pixel>
using Total = std::conditional_t<std::is_same_v<Pixel, Colour>, glm::dvec3, double>;

/// An equirectangular image as a continuous function on the sphere. It interpolates between pixel
/// centres, across the left and right edges, and towards one value at each pole. Past an
/// extent that is less than the globe, it has one value.
template <class Pixel>
class ImageSampler {
public:
    using Values = std::array<Mixed<Pixel>, PointBatch::capacity>;

    /// The image must outlive the sampler.
    ImageSampler(const Raster<Pixel>& image, Extent extent, Pixel beyond = {});

    /// The image's value in each direction. The points need not be unit vectors.
    void sample(const PointBatch& points, Values& out) const;
    /// Where the points lie, from the top left corner.
    void project(const PointBatch& points, PointBatch::Values& x_px,
                 PointBatch::Values& y_px) const;
    const Raster<Pixel>& image() const { return image_; }
    /// The size that the image would have if it went on over the whole globe.
    glm::vec2 globe_px() const { return globe_px_; }
    /// The value past the extent, if all of a box around a projected point lies there.
    std::optional<Pixel> value_beyond(glm::vec2 point_px, glm::vec2 reach_px) const;

private:
    Mixed<Pixel> interpolate(float x_px, float y_px) const;
    Mixed<Pixel> interpolate_in_part(float x_px, float y_px) const;

    const Raster<Pixel>& image_;
    Extent extent_;
    Pixel beyond_;
    glm::vec2 globe_px_;
    float left_edge_turns_;
    Mixed<Pixel> north_pole_;
    Mixed<Pixel> south_pole_;
};

} // namespace hexplanet
