#include "world/regions/regions.hpp"

#include "base/system/large_memory.hpp"
#include "base/threads/point_batch.hpp"
#include "world/noise/noise.hpp"
#include "world/noise/scatter.hpp"
#include "world/regions/region_mending.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

/// Moves points through noise, which turns straight borders into winding ones.
struct Bend {
    const Warp& warp;
    float reach;
    PointBatch& points;

    template <class L>
    HEXPLANET_KERNEL void operator()(L) const {
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const auto bent = Noise<L>::warped(
                warp, reach, {L::load(&points.x[i]), L::load(&points.y[i]), L::load(&points.z[i])});
            L::store(bent.x, &points.x[i]);
            L::store(bent.y, &points.y[i]);
            L::store(bent.z, &points.z[i]);
        }
    }
};

/// Gives each point to the capital with the greatest closeness plus bonus: a power diagram.
struct Claim {
    const std::vector<glm::vec3>& capitals;
    const std::vector<float>& bonuses;
    const PointBatch& points;
    PointBatch::Values& owners;

    template <class L>
    HEXPLANET_KERNEL void operator()(L) const {
        using Float = typename L::Float;
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const typename Noise<L>::Point point{L::load(&points.x[i]), L::load(&points.y[i]),
                                                 L::load(&points.z[i])};
            Float best = Float{} - 100.0F;
            Float owner{};
            Float region{};
            for (std::size_t k = 0; k < capitals.size(); ++k, region += 1.0F) {
                const Float claim = point.dot(capitals[k]) + bonuses[k];
                owner = claim > best ? region : owner;
                best = lanes::max<typename L::Float>(claim, best);
            }
            L::store(owner, &owners[i]);
        }
    }
};

/// Territories of nearly equal size as a function of position, the same at every N.
class Territories {
public:
    Territories(std::string_view seed, int count, Layout layout)
        : frequency_(1 + 0.55F * std::sqrt(static_cast<float>(count))),
          warp_(make_warp(seed, {"borders", frequency_, 0.48F, 4})),
          capitals_(scatter(seed, "capitals", count, 12)), bonuses_(count) {
        const Grid sample(30, layout);
        std::vector<PointBatch> batches;
        for (std::size_t first = 0; first < sample.size(); first += PointBatch::capacity) {
            batches.push_back(bent_centres(
                sample, {Cell{first}, std::min(PointBatch::capacity, sample.size() - first)}));
        }
        for (int round = 0; round < 40; ++round) {
            settle(batches, static_cast<float>(sample.size()), round < 10);
        }
    }

    void fill(const Grid& grid, CellRun run, std::uint8_t* regions) const {
        const PointBatch::Values owners = owners_of(bent_centres(grid, run));
        std::transform(owners.begin(), owners.begin() + run.count, regions,
                       [](float owner) { return static_cast<std::uint8_t>(owner); });
    }

private:
    PointBatch bent_centres(const Grid& grid, CellRun run) const {
        PointBatch points = centres_of(grid, run);
        run_kernel(Bend{warp_, 0.55F / frequency_, points});
        return points;
    }

    PointBatch::Values owners_of(const PointBatch& points) const {
        PointBatch::Values owners;
        run_kernel(Claim{capitals_, bonuses_, points, owners});
        return owners;
    }

    /// Strengthens the claims of small territories and, if asked, centres each capital in its own.
    void settle(const std::vector<PointBatch>& batches, float total, bool move_capitals) {
        std::vector<float> sizes(capitals_.size());
        std::vector<glm::vec3> sums = capitals_;
        for (const PointBatch& points : batches) {
            const PointBatch::Values owners = owners_of(points);
            for (std::size_t i = 0; i < points.count; ++i) {
                const auto owner = static_cast<std::size_t>(owners[i]);
                sizes[owner] += 1;
                sums[owner] += glm::vec3{points.x[i], points.y[i], points.z[i]};
            }
        }
        for (std::size_t k = 0; k < sizes.size(); ++k) {
            bonuses_[k] += 1.5F * (1 / static_cast<float>(sizes.size()) - sizes[k] / total);
            if (move_capitals) {
                capitals_[k] = glm::normalize(sums[k]);
            }
        }
    }

    float frequency_;
    Warp warp_;
    std::vector<glm::vec3> capitals_;
    std::vector<float> bonuses_;
};

} // namespace

CellArray<std::uint8_t> make_regions(const Grid& grid, std::string_view seed, int count,
                                     ProgressSlice slice) {
    CellArray<std::uint8_t> regions{large_vector<std::uint8_t>(grid.size())};
    count = std::min(count, static_cast<int>(grid.size()));
    if (count > 1) {
        const Territories territories(seed, count, grid.layout());
        for_each_run(grid, PointBatch::capacity, slice,
                     [&](CellRun run) { territories.fill(grid, run, &regions[run.first]); });
        even_out(grid, regions, absorb_exclaves(grid, regions, count));
    }
    return regions;
}

} // namespace hexplanet
