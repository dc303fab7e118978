#include "world/shapes/canvas.hpp"

#include "world/noise/noise_field.hpp"

#include <tbb/parallel_for.h>

namespace hexplanet {

std::vector<Octave> Canvas::octaves(std::string_view name, float gain,
                                    double cell_width_rad) const {
    return make_octaves(seed, {name, 0.55F / half_width_rad, gain, 10}, cell_width_rad);
}

std::vector<Spot>
Canvas::reshape(const std::function<void(const Swatch&, std::span<Spot>)>& reshape) const {
    const Footprint footprint(grid, course, shape.width_rad);
    std::vector<std::vector<Spot>> by_swatch(footprint.swatch_count());
    tbb::parallel_for(std::size_t{0}, by_swatch.size(), [&](std::size_t index) {
        progress.check();
        const Swatch swatch = footprint.swatch(index);
        std::vector<Spot> before(swatch.cells.size());
        std::ranges::transform(swatch.cells, before.begin(), std::cref(ground));
        std::vector<Spot>& after = by_swatch[index] = before;
        if (!after.empty()) {
            reshape(swatch, after);
        }
        std::size_t changed = 0;
        for (std::size_t k = 0; k < before.size(); ++k) {
            after[changed] = after[k];
            changed += after[k] != before[k] ? 1 : 0;
        }
        after.resize(changed);
    });
    std::vector<Spot> spots;
    for (const std::vector<Spot>& some : by_swatch) {
        spots.insert(spots.end(), some.begin(), some.end());
    }
    return spots;
}

PointBatch::Values Canvas::ragged(std::span<const Octave> outline, const PointBatch& places,
                                  const PointBatch::Values& distance_rad) const {
    PointBatch::Values out = noise_at(outline, places);
    for (std::size_t i = 0; i < places.count; ++i) {
        const float away = distance_rad[i] / half_width_rad;
        // The noise fades out towards the course and the end of the reach.
        out[i] = away + std::clamp(0.62F * out[i], -0.6F, 0.6F) * std::max(away * (2 - away), 0.0F);
    }
    return out;
}

PointBatch::Values Canvas::wandering_distances_rad(const PointBatch& places, float share) const {
    const Warp warp = make_warp(seed, {"drawn wandering", 0.3F / half_width_rad, 0.6F, 2});
    PointBatch moved;
    moved.count = places.count;
    run_kernel([&]<class L>(L) HEXPLANET_INLINE {
        for (std::size_t i = 0; i < places.count; i += L::count) {
            const auto place =
                Noise<L>::warped(warp, share * half_width_rad, point_of<L>(places, i)).normalised();
            L::store(place.x, &moved.x[i]);
            L::store(place.y, &moved.y[i]);
            L::store(place.z, &moved.z[i]);
        }
    });
    return course.distances_rad(moved, 2 * half_width_rad);
}

PointBatch::Values noise_at(std::span<const Octave> octaves, const PointBatch& places) {
    PointBatch::Values noise{};
    run_kernel(NoiseField{octaves, places, noise});
    return noise;
}

} // namespace hexplanet
