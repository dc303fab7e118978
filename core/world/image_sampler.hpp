#pragma once

#include "world/point_batch.hpp"

#include <hexplanet/source_image.hpp>

namespace hexplanet {

/// An equirectangular image as a continuous function on the sphere. It interpolates between pixel
/// centres, across the left and right edges, and towards one value at each pole.
class ImageSampler {
public:
    /// The image must outlive the sampler.
    ImageSampler(const SourceImage& image, double left_edge_deg);

    /// The image's value in each direction. The points need not be unit vectors.
    void sample(const PointBatch& points, PointBatch::Values& out) const;

private:
    float interpolate(float x_px, float y_px) const;

    const SourceImage& image_;
    float left_edge_turns_;
    float north_pole_;
    float south_pole_;
};

} // namespace hexplanet
