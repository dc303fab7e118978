#include "image/cell_sampling.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexplanet {
namespace {

/// A pixel's shorter side at the equator. Very long pixels count as wider, which keeps the number
/// of samples in proportion to the number of pixels.
double pixel_width_rad(int width_px, int height_px) {
    const double across = 2 * std::numbers::pi / width_px;
    const double down = std::numbers::pi / height_px;
    return std::max(std::min(across, down), std::sqrt(across * down) / 2);
}

/// Integrates an image over each cell of a run. A cell is a fan of triangles around its centre;
/// each is cut into steps² small ones, which are sampled at their middles.
template <class Pixel>
class CellAverager {
public:
    using Values = typename ImageSampler<Pixel>::Values;

    CellAverager(const ImageSampler<Pixel>& sampler, int steps, const Progress& progress)
        : sampler_(sampler), steps_(steps), progress_(progress) {}

    void average(const Grid& grid, CellRun run, Values& out) {
        std::array<glm::dvec3, PointBatch::capacity> centres;
        grid.centres(run.first, std::span(centres).first(run.count));
        sums_.assign(run.count, {});
        for (std::uint32_t i = 0; i < run.count; ++i) {
            const Around<glm::dvec3> corners = grid.corners(Cell{run.first.id + i});
            const glm::dvec3* previous = corners.end() - 1;
            for (const glm::dvec3& corner : corners) {
                add_triangle(i, centres[i], *previous - centres[i], corner - centres[i]);
                previous = &corner;
            }
        }
        flush();
        for (std::size_t i = 0; i < run.count; ++i) {
            out[i] = Mixed<Pixel>(sums_[i].weighted / sums_[i].weight);
        }
    }

private:
    struct Sum {
        Total<Pixel> weighted{0};
        double weight = 0;
    };

    void add_triangle(std::uint32_t owner, glm::vec3 apex, glm::vec3 side_a, glm::vec3 side_b) {
        const float volume = glm::dot(apex, glm::cross(side_a, side_b));
        const float step = 1 / static_cast<float>(steps_);
        const glm::vec3 a = side_a * step;
        const glm::vec3 b = side_b * step;
        const glm::vec3 to_middle = (a + b) * (1.0F / 3);
        for (int i = 0; i < steps_; ++i) {
            for (int j = 0; i + j < steps_; ++j) {
                const glm::vec3 node = apex + static_cast<float>(i) * a + static_cast<float>(j) * b;
                add_sample(owner, node + to_middle, volume);
                if (i + j + 1 < steps_) {
                    add_sample(owner, node + 2.0F * to_middle, volume);
                }
            }
        }
    }

    void add_sample(std::uint32_t owner, const glm::vec3& point, float volume) {
        owners_[points_.count] = owner;
        weights_[points_.count] = volume;
        points_.add(point);
        if (points_.count == PointBatch::capacity) {
            flush();
        }
    }

    void flush() {
        progress_.check();
        Values values;
        sampler_.sample(points_, values);
        // A flat triangle's solid angle is its pyramid's volume over the cube of its distance.
        for (std::size_t i = 0; i < points_.count; ++i) {
            const glm::vec3 point{points_.x[i], points_.y[i], points_.z[i]};
            const float squared = glm::dot(point, point);
            weights_[i] /= squared * std::sqrt(squared);
        }
        for (std::size_t i = 0; i < points_.count;) {
            const std::uint32_t owner = owners_[i];
            Sum sum = sums_[owner];
            for (; i < points_.count && owners_[i] == owner; ++i) {
                sum.weighted += double{weights_[i]} * Total<Pixel>(values[i]);
                sum.weight += weights_[i];
            }
            sums_[owner] = sum;
        }
        points_.count = 0;
    }

    const ImageSampler<Pixel>& sampler_;
    int steps_;
    const Progress& progress_;
    PointBatch points_;
    PointBatch::Values weights_{};
    std::array<std::uint32_t, PointBatch::capacity> owners_{};
    std::vector<Sum> sums_;
};

} // namespace

template <class Pixel>
void sample_cells(const Grid& grid, const ImageFile<Pixel>& image, double left_edge_deg,
                  ProgressSlice slice, const TakeValues<Pixel>& take) {
    const auto cell_width_in = [&](const Raster<Pixel>& raster) {
        return grid.cell_width_rad() / pixel_width_rad(raster.width_px(), raster.height_px());
    };
    // The work then depends on the cells, however large the image is.
    constexpr double narrowest_reduced_cell_px = 4;
    const Raster<Pixel>* raster = &image;
    for (const Raster<Pixel>& reduction : image.reductions()) {
        raster = cell_width_in(reduction) >= narrowest_reduced_cell_px ? &reduction : raster;
    }
    const ImageSampler sampler(*raster, left_edge_deg);
    const double cell_width_px = cell_width_in(*raster);
    // More than one sample to a pixel, and a few thousand to a run.
    const auto steps = static_cast<int>(std::ceil(cell_width_px / 2));
    const std::size_t run_length = std::max<std::size_t>(PointBatch::capacity / steps / steps, 1);
    for_each_run(grid, run_length, slice, [&](CellRun run) {
        typename ImageSampler<Pixel>::Values values;
        if (cell_width_px > 1) {
            CellAverager(sampler, steps, slice.progress).average(grid, run, values);
        } else {
            sampler.sample(centres_of(grid, run), values);
        }
        take(run.first, std::span(values).first(run.count));
    });
}

template void sample_cells(const Grid&, const ImageFile<std::uint16_t>&, double, ProgressSlice,
                           const TakeValues<std::uint16_t>&);
template void sample_cells(const Grid&, const ImageFile<Colour>&, double, ProgressSlice,
                           const TakeValues<Colour>&);

} // namespace hexplanet
