#pragma once

#include "base/threads/point_batch.hpp"
#include "world/noise/noise.hpp"

namespace hexplanet {

/// The points of a batch from the i-th on, one in each lane.
template <class L>
HEXPLANET_KERNEL typename Noise<L>::Point point_of(const PointBatch& points, std::size_t i) {
    return {L::load(&points.x[i]), L::load(&points.y[i]), L::load(&points.z[i])};
}

/// The kernel that gives fractal noise at each point of a batch.
struct NoiseField {
    std::span<const Octave> octaves;
    const PointBatch& points;
    PointBatch::Values& out;

    template <class L>
    HEXPLANET_KERNEL void operator()(L) const {
        for (std::size_t i = 0; i < points.count; i += L::count) {
            L::store(Noise<L>::fractal(octaves, point_of<L>(points, i)), &out[i]);
        }
    }
};

} // namespace hexplanet
