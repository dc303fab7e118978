#include "world/terrain/sea_level.hpp"

#include "world/erosion/land.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hexplanet {
namespace {

constexpr int lowest = std::numeric_limits<std::int16_t>::min();
constexpr int highest = std::numeric_limits<std::int16_t>::max();
constexpr int height_count = highest - lowest + 1;
constexpr double level_land_m = 100;

/// How many cells lie below each height.
class Ranks {
public:
    explicit Ranks(const std::vector<std::int16_t>& heights) : below_(height_count + 1) {
        for (const int height : heights) {
            ++below_[height - lowest + 1];
        }
        std::partial_sum(below_.begin(), below_.end(), below_.begin());
    }

    double total() const { return below_.back(); }
    double below(int height) const { return below_[height - lowest]; }
    double at(int height) const { return below(height + 1) - below(height); }

    /// The least height that stays dry when the share `ocean` of the cells is under water.
    int first_dry(double ocean) const {
        const double wanted = ocean * total();
        auto best = std::lower_bound(below_.begin(), below_.end(), wanted);
        if (best != below_.begin() && wanted - best[-1] < *best - wanted) {
            --best;
        }
        // Of the heights that flood the same cells: just above the highest of them or, with no
        // sea, the lowest cell.
        const auto [first, last] = std::equal_range(below_.begin(), below_.end(), *best);
        return lowest + static_cast<int>((*best == 0 ? last - 1 : first) - below_.begin());
    }

private:
    std::vector<std::uint32_t> below_;
};

/// A point of a hypsometric curve: this share of the area is within this far of sea level.
struct Knot {
    double share;
    double metres;
};
constexpr Knot plains_curve[] = {{0, 0}, {0.25, 130}, {0.6, 450}, {0.9, 800}, {1, 1000}};
/// What the ranges add to the plains.
constexpr Knot ranges_curve[] = {{0, 0},        {0.55, 0},      {0.72, 230},
                                 {0.84, 750},   {0.93, 1850},   {0.99, 3500},
                                 {0.999, 4400}, {0.9999, 4900}, {1, 5600}};

double metres_at(std::span<const Knot> curve, double share) {
    const auto to = std::find_if(curve.begin() + 1, curve.end() - 1,
                                 [&](const Knot& knot) { return knot.share >= share; });
    const Knot& from = to[-1];
    return from.metres +
           (to->metres - from.metres) * (share - from.share) / (to->share - from.share);
}

double elevation_m(int height, int first_dry, const Ranks& ranks, Profile profile,
                   double mountains) {
    const bool dry = height >= first_dry;
    const double above_sea = height - (first_dry - 1);
    if (profile == Profile::metres) {
        return above_sea;
    }
    if (profile == Profile::stretched) {
        return peak_m * above_sea / (dry ? highest - first_dry + 1 : first_dry - lowest);
    }
    if (!dry) {
        // To cover the last volcano, the whole sea need not grow kilometres deeper.
        constexpr double most_rise_m = 100;
        return std::min(
            metres_of_root(height) - std::min(metres_of_root(first_dry - 1), most_rise_m), 0.0);
    }
    if (profile == Profile::level) {
        return level_land_m;
    }
    const double sea_cells = ranks.below(first_dry);
    const double rank = ranks.below(height) + ranks.at(height) / 2;
    const double share = (rank - sea_cells) / (ranks.total() - sea_cells);
    return metres_at(plains_curve, share) + std::sqrt(mountains) * metres_at(ranges_curve, share);
}

} // namespace

void flood(const Grid& grid, CellArray<std::int16_t>& heights, double ocean, Profile profile,
           double mountains, ProgressSlice slice) {
    const Ranks ranks(heights.values);
    const int first_dry = ranks.first_dry(ocean);
    std::vector<std::int16_t> table_m(height_count);
    for (int height = lowest; height <= highest; ++height) {
        if (ranks.at(height) > 0) {
            // Rounding up keeps the lowest land above 0 m.
            const double metres =
                std::ceil(elevation_m(height, first_dry, ranks, profile, mountains));
            table_m[height - lowest] =
                static_cast<std::int16_t>(std::clamp<double>(metres, lowest, highest));
        }
    }
    for_each_run(grid, 1 << 16, slice, [&](CellRun run) {
        for (std::int16_t& height : std::span(&heights[run.first], run.count)) {
            height = table_m[height - lowest];
        }
    });
}

} // namespace hexplanet
