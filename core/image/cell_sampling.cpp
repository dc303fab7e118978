#include "image/cell_sampling.hpp"

#include "image/plain_areas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexplanet {
namespace {

/// The work then depends on the cells, however large the image is.
constexpr double narrowest_reduced_cell_px = 4;

/// A vector for each cell of a run, by axis. The rows are padded: whole pages apart, many of them
/// would crowd each other out of the cache.
class Vectors {
public:
    void set(std::size_t i, const glm::vec3& vector) {
        for (int axis = 0; axis < 3; ++axis) {
            rows_[axis][i] = vector[axis];
        }
    }
    template <class L>
    HEXPLANET_KERNEL std::array<typename L::Float, 3> load(L, std::size_t i) const {
        return {L::load(&rows_[0][i]), L::load(&rows_[1][i]), L::load(&rows_[2][i])};
    }

private:
    std::array<std::array<float, PointBatch::capacity + max_lanes>, 3> rows_{};
};

/// Cells as fans of triangles around their centres, side by side for vector code.
struct Fans {
    static constexpr std::size_t triangles = 6;

    std::size_t count = 0;
    Vectors centres;
    /// To each corner. A pentagon's last is there twice, and so one of its triangles has no area.
    std::array<Vectors, triangles> spokes;

    void add(const glm::dvec3& centre, const Around<glm::dvec3>& corners) {
        centres.set(count, centre);
        for (std::size_t k = 0; k < triangles; ++k) {
            spokes[k].set(count, corners[std::min(k, corners.size() - 1)] - centre);
        }
        ++count;
    }
};

/// Integrates an image over fans. Each triangle is cut into steps² small ones, which are sampled at
/// their middles.
template <class Pixel>
class FanAverages {
public:
    FanAverages(const ImageSampler<Pixel>& sampler, const Fans& fans, int steps,
                const Progress& progress)
        : sampler_(sampler), fans_(fans), step_(1 / static_cast<float>(steps)), sums_(fans.count),
          weights_(fans.count) {
        for (std::size_t triangle = 0; triangle < Fans::triangles; ++triangle) {
            for (int i = 0; i < steps; ++i) {
                progress.check();
                for (int j = 0; i + j < steps; ++j) {
                    add_samples(triangle, float(i), float(j), 1);
                    if (i + j + 1 < steps) {
                        add_samples(triangle, float(i), float(j), 2);
                    }
                }
            }
        }
    }

    Mixed<Pixel> operator[](std::size_t fan) const {
        return Mixed<Pixel>(sums_[fan] / weights_[fan]);
    }

private:
    /// In every fan: from node (i,j) of a triangle, some thirds of the way to node (i+1,j+1).
    void add_samples(std::size_t triangle, float i, float j, float thirds) {
        const std::size_t count = points_.count = sums_.size();
        PointBatch::Values weights;
        const Vectors& before = fans_.spokes[(triangle + Fans::triangles - 1) % Fans::triangles];
        run_kernel([&]<class L>(L) HEXPLANET_INLINE {
            for (std::size_t fan = 0; fan < count; fan += L::count) {
                const auto apex = fans_.centres.load(L{}, fan);
                const auto a = before.load(L{}, fan);
                const auto b = fans_.spokes[triangle].load(L{}, fan);
                const auto along = [&](int axis, PointBatch::Values& out) HEXPLANET_INLINE {
                    const auto small_a = a[axis] * step_;
                    const auto small_b = b[axis] * step_;
                    const auto to_middle = (small_a + small_b) * (1.0F / 3);
                    const auto point = apex[axis] + i * small_a + j * small_b + thirds * to_middle;
                    L::store(point, &out[fan]);
                    return point * point;
                };
                const auto squared =
                    along(0, points_.x) + along(1, points_.y) + along(2, points_.z);
                const auto volume = apex[0] * (a[1] * b[2] - b[1] * a[2]) +
                                    apex[1] * (a[2] * b[0] - b[2] * a[0]) +
                                    apex[2] * (a[0] * b[1] - b[0] * a[1]);
                // A flat triangle's solid angle is its pyramid's volume over its distance cubed.
                L::store(volume / (squared * lanes::sqrt(squared)), &weights[fan]);
            }
        });
        typename ImageSampler<Pixel>::Values values;
        sampler_.sample(points_, values);
        for (std::size_t fan = 0; fan < count; ++fan) {
            sums_[fan] += double{weights[fan]} * Total<Pixel>(values[fan]);
            weights_[fan] += weights[fan];
        }
    }

    const ImageSampler<Pixel>& sampler_;
    const Fans& fans_;
    float step_;
    PointBatch points_;
    std::vector<Total<Pixel>> sums_;
    std::vector<double> weights_;
};

/// The means of an image over cells that are wider than its pixels.
template <class Pixel>
class CellAverager {
public:
    CellAverager(const Grid& grid, const ImageSampler<Pixel>& sampler, double cell_px)
        : grid_(grid), sampler_(sampler), plain_(sampler.image()),
          steps_(static_cast<int>(std::ceil(cell_px / 2))) {}

    void average(CellRun run, typename ImageSampler<Pixel>::Values& out,
                 const Progress& progress) const {
        std::array<glm::dvec3, PointBatch::capacity> centres;
        grid_.centres(run.first, std::span(centres).first(run.count));
        PointBatch points;
        std::for_each_n(centres.begin(), run.count,
                        [&](const glm::dvec3& centre) { points.add(centre); });
        PointBatch::Values x_px;
        PointBatch::Values y_px;
        sampler_.project(points, x_px, y_px);

        const auto fans = std::make_unique<Fans>();
        std::vector<std::size_t> owners;
        owners.reserve(run.count);
        for (std::size_t i = 0; i < run.count; ++i) {
            if (const auto value = plain_value(centres[i], x_px[i], y_px[i])) {
                out[i] = mixable(*value);
            } else {
                fans->add(centres[i], grid_.corners(Cell{run.first.id + i}));
                owners.push_back(i);
            }
        }
        if (!owners.empty()) {
            const FanAverages<Pixel> averages(sampler_, *fans, steps_, progress);
            for (std::size_t fan = 0; fan < owners.size(); ++fan) {
                out[owners[fan]] = averages[fan];
            }
        }
    }

private:
    /// The one value that all of a cell's samples would have, if that is plain.
    std::optional<Pixel> plain_value(const glm::vec3& centre, float x_px, float y_px) const {
        constexpr float pi = std::numbers::pi_v<float>;
        // A sample also reads the pixels beside it.
        constexpr float margin_px = 1;
        const float narrowest =
            std::max(std::sqrt(centre.x * centre.x + centre.z * centre.z) - reach_rad_, 1e-6F);
        const float across_px =
            reach_rad_ / (2 * pi) * sampler_.globe_px().x / narrowest + margin_px;
        const float down_px = reach_rad_ / pi * sampler_.globe_px().y + margin_px;
        if (const auto beyond = sampler_.value_beyond({x_px, y_px}, {across_px, down_px})) {
            return beyond;
        }
        return plain_.within(x_px - across_px, y_px - down_px, x_px + across_px, y_px + down_px);
    }

    Grid grid_;
    const ImageSampler<Pixel>& sampler_;
    PlainAreas<Pixel> plain_;
    /// More than one sample to a pixel.
    int steps_;
    /// No corner is as far as this from its centre.
    float reach_rad_ = static_cast<float>(grid_.cell_width_rad());
};

/// The means of `value_of` over blocks of pixels, which are small beside a cell.
template <class Pixel>
Raster<Pixel> reduced_for(const Grid& grid, const Raster<Pixel>& image, Extent extent,
                          const Progress& progress, const auto& value_of) {
    const double cell_px = cell_width_px(grid, image.width_px(), image.height_px(), extent);
    const double block_px = std::max(std::floor(cell_px / (2 * narrowest_reduced_cell_px)), 1.0);
    const auto width = static_cast<int>(std::ceil(image.width_px() / block_px));
    const auto height = static_cast<int>(std::ceil(image.height_px() / block_px));
    const auto edge = [](std::int64_t block, int blocks, int side_px) {
        return static_cast<int>((block * side_px + blocks / 2) / blocks);
    };
    const std::shared_ptr<Pixel[]> pixels(new Pixel[std::size_t{1} * width * height]);
    tbb::parallel_for(0, height, [&](int y) {
        progress.check();
        const int top = edge(y, height, image.height_px());
        const int bottom = edge(y + 1, height, image.height_px());
        for (int x = 0, left = 0; x < width; ++x) {
            const int right = edge(x + 1, width, image.width_px());
            Total<Pixel> sum(0);
            for (int row = top; row < bottom; ++row) {
                for (const Pixel pixel : image.row(row).subspan(left, right - left)) {
                    sum += mixable(value_of(pixel));
                }
            }
            pixels.get()[std::size_t{1} * y * width + x] =
                unmixed(Mixed<Pixel>(sum / (1.0 * (right - left) * (bottom - top))));
            left = right;
        }
    });
    return {width, height, pixels};
}

template <class Pixel>
void sample_raster(const Grid& grid, const Raster<Pixel>& raster, Extent extent, Pixel beyond,
                   ProgressSlice slice, const TakeValues<Pixel>& take) {
    const ImageSampler sampler(raster, extent, beyond);
    std::optional<CellAverager<Pixel>> averager;
    if (const double cell_px = cell_width_px(grid, raster.width_px(), raster.height_px(), extent);
        cell_px > 1) {
        // Even one pixel may be a speck in a cell, if the extent is small.
        averager.emplace(grid, sampler, extent.is_whole() ? cell_px : std::min(cell_px, 32.0));
    }
    // However few the cells, all threads get some.
    const std::size_t run_length =
        std::clamp<std::size_t>(grid.size() / 32, max_lanes, PointBatch::capacity);
    for_each_run(grid, run_length, slice, [&](CellRun run) {
        typename ImageSampler<Pixel>::Values values;
        if (averager) {
            averager->average(run, values, slice.progress);
        } else {
            sampler.sample(centres_of(grid, run), values);
        }
        take(run.first, std::span(values).first(run.count));
    });
}

} // namespace

double cell_width_px(const Grid& grid, int width_px, int height_px, Extent extent) {
    const double across = 2 * std::numbers::pi / width_px * (extent.width_deg / 360);
    const double down = std::numbers::pi / height_px * (extent.height_deg / 180);
    // The shorter side counts. Very long pixels count as wider, which keeps the number of samples
    // in proportion to the number of pixels.
    return grid.cell_width_rad() / std::max(std::min(across, down), std::sqrt(across * down) / 2);
}

template <class Pixel>
void sample_cells(const Grid& grid, const ImageFile<Pixel>& image, Extent extent, Pixel beyond,
                  ProgressSlice slice, const TakeValues<Pixel>& take) {
    const auto cell_width_in = [&](const Raster<Pixel>& raster) {
        return cell_width_px(grid, raster.width_px(), raster.height_px(), extent);
    };
    Raster<Pixel> raster = image;
    for (const Raster<Pixel>& reduction : image.reductions()) {
        raster = cell_width_in(reduction) >= narrowest_reduced_cell_px ? reduction : raster;
    }
    if (!extent.is_whole() && cell_width_in(raster) >= 4 * narrowest_reduced_cell_px) {
        raster = reduced_for(grid, raster, extent, slice.progress, std::identity());
    }
    sample_raster(grid, raster, extent, beyond, slice, take);
}

template void sample_cells(const Grid&, const ImageFile<std::uint16_t>&, Extent, std::uint16_t,
                           ProgressSlice, const TakeValues<std::uint16_t>&);
template void sample_cells(const Grid&, const ImageFile<Colour>&, Extent, Colour, ProgressSlice,
                           const TakeValues<Colour>&);

void sample_cells_through(std::span<const std::uint16_t> table, const Grid& grid,
                          const Raster<std::uint16_t>& image, Extent extent, std::uint16_t beyond,
                          ProgressSlice slice, const TakeValues<std::uint16_t>& take) {
    const auto entry = [table](std::uint16_t grey) { return table[grey]; };
    sample_raster(grid, reduced_for(grid, image, extent, slice.progress, entry), extent, beyond,
                  slice, take);
}

} // namespace hexplanet
