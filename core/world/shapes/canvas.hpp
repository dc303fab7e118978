// What all kinds of shape work with.
#pragma once

#include "world/noise/noise.hpp"
#include "world/shapes/footprint.hpp"
#include "world/shapes/shaper.hpp"

namespace hexplanet {

using Spot = ShapedGround::Spot;

/// One shape, about to be laid on one planet.
struct Canvas {
    const Shape& shape;
    const Grid& grid;
    const GroundAt& ground;
    std::string_view seed;
    float erosion;
    Progress& progress;
    Course course{shape.path};
    float half_width_rad = static_cast<float>(shape.width_rad / 2);

    /// Noise whose first octave is about as wide as the shape, with all that cells can show.
    std::vector<Octave> octaves(std::string_view name, float gain, double cell_width_rad) const;

    /// Calls `reshape` on all threads, with each swatch of the cells in reach and their ground, and
    /// returns what that changed.
    std::vector<Spot>
    reshape(const std::function<void(const Swatch&, std::span<Spot>)>& reshape) const;

    /// How far places are from the course, in half widths, as a ragged outline counts it: that lies
    /// at 1. It is 0 on the course, and 2 at the end of the shape's reach.
    PointBatch::Values ragged(std::span<const Octave> outline, const PointBatch& places,
                              const PointBatch::Values& distance_rad) const;

    /// From a course that strays to either side, by up to about this share of the half width.
    PointBatch::Values wandering_distances_rad(const PointBatch& places, float share) const;
};

PointBatch::Values noise_at(std::span<const Octave> octaves, const PointBatch& places);

/// From 0 at `from` smoothly to 1 at `to`, which may be the lower.
inline float ease(float from, float to, float x) {
    const float t = std::clamp((x - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

/// The nearest height that a layer can hold.
inline std::int16_t whole_metres(float metres) {
    return static_cast<std::int16_t>(lanes::round(std::clamp(metres, -32767.0F, 32767.0F)));
}

} // namespace hexplanet
