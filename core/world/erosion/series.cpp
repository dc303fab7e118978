#include "world/erosion/series.hpp"

#include "world/erosion/incision.hpp"
#include "world/erosion/refining.hpp"
#include "world/noise/scatter.hpp"

#include <fmt/core.h>
#include <glm/matrix.hpp>

#include <cmath>

namespace hexplanet {
namespace {

/// The height of a level's new ridges and bumps, against those at N = 128.
float detail_scale(const Level& level) {
    return std::sqrt(128 / std::max(level.fineness, 128.0F));
}

std::vector<Level> levels_of(const ErosionPlan& plan) {
    std::vector<Level> levels;
    const auto add = [&](const Grid& grid, const glm::mat3& turn) {
        const float fineness = plan.magnification * static_cast<float>(grid.n());
        levels.push_back({grid, turn, fineness, levels.empty() || fineness < plan.drawn_below});
    };
    int n = plan.first_n;
    for (const glm::mat3& turn : random_turns(plan.seed, "levels", 10)) {
        if (13 * n <= 10 * plan.last.n()) {
            add(Grid(n), turn);
        }
        n *= 2;
    }
    add(plan.last, glm::mat3(1));
    return levels;
}

Wear wear_on(const Level& level, float erosion) {
    // Wide cells must remember more, or the ranges would forget where the plates put them.
    const float usual_memory = std::clamp(0.75F - level.fineness / 330, 0.16F, 1.0F);
    return {.steepness = 19 * detail_scale(level) * std::sqrt(std::max(erosion, 1.0F)),
            .memory = erosion < 1 ? 1 + erosion * (2 - erosion) * (usual_memory - 1)
                                  : usual_memory / erosion,
            .flooding_size = 28 - 4 * erosion};
}

/// A drawn level passes on only the share of each height that erosion has left, in these units.
constexpr int whole_share = 8192;

void to_shares_left(Heights& root_height, const Heights& drawn) {
    std::ranges::transform(
        root_height.values, drawn.values, root_height.values.begin(), [](int left, int whole) {
            const int share = whole > 0 ? left * whole_share / whole : whole_share;
            return static_cast<std::int16_t>(std::min(share, whole_share * 4 / 3));
        });
}

void apply_shares_left(const LandBatch& shares, std::span<std::int16_t> drawn) {
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        const int whole = drawn[i];
        const int left = std::clamp(whole * shares.root_height[i] / whole_share, 1, 32767);
        drawn[i] = static_cast<std::int16_t>(whole > 0 ? left : whole);
    }
}

class Series {
public:
    explicit Series(const ErosionPlan& plan) : plan_(plan) {}

    /// `next` is null for the last level.
    Land step(const Level& level, const Level* next, ProgressSlice slice) {
        Land land(level.grid);
        Heights drawn;
        if (level.is_drawn) {
            drawn = draw(land, level, slice.part(0, 0.5F));
        } else {
            const Refinement refinement = refinement_to(level);
            for_each_run(level.grid, PointBatch::capacity, slice.part(0, 0.5F), [&](CellRun run) {
                refinement.sample(centres_of(level.grid, run)).copy_to(land, run);
            });
        }
        coarse_.reset();
        if (plan_.confine) {
            plan_.confine(land, level, slice.part(0.5F, 0.5F));
        }

        const bool next_is_drawn = next != nullptr && next->is_drawn;
        if (plan_.erosion > 0) {
            Streams streams(land, slice.part(0.5F, 0.8F));
            incise(land, streams, wear_on(level, plan_.erosion),
                   next != nullptr ? Pass::early : Pass::last, slice.part(0.8F, 1));
            if (level.is_drawn && !next_is_drawn && plan_.deposit) {
                plan_.deposit(land, streams);
            }
        }
        if (next_is_drawn) {
            to_shares_left(land.root_height, drawn);
        }
        if (next != nullptr) {
            coarse_.emplace(land);
            coarse_turn_ = level.turn;
        }
        return land;
    }

private:
    Refinement refinement_to(const Level& level) const {
        const Grid& grid = coarse_.value().grid();
        const Spectrum spectrum{"refining", static_cast<float>(1 / (1.1F * grid.cell_width_rad())),
                                1, 1};
        return {coarse_.value(), glm::transpose(coarse_turn_) * level.turn,
                make_octaves(fmt::format("{}/{}", grid.n(), plan_.seed), spectrum, 0).front(),
                level.is_drawn ? 0 : detail_scale(level), std::max(1 - plan_.erosion, 0.0F)};
    }

    /// Returns the heights as the landforms give them.
    Heights draw(Land& land, const Level& level, ProgressSlice slice) const {
        const Grid& grid = level.grid;
        plan_.draw(land, level, slice.part(0, 0.8F));
        Heights drawn = land.root_height;
        if (coarse_) {
            const Refinement shares = refinement_to(level);
            for_each_run(grid, PointBatch::capacity, slice.part(0.8F, 1), [&](CellRun run) {
                apply_shares_left(shares.sample(centres_of(grid, run)),
                                  {&land.root_height[run.first], run.count});
            });
        }
        return drawn;
    }

    const ErosionPlan& plan_;
    /// The last level's result.
    std::optional<LandMap> coarse_;
    glm::mat3 coarse_turn_{1};
};

} // namespace

Land erode(const ErosionPlan& plan, ProgressSlice slice) {
    const std::vector<Level> levels = levels_of(plan);
    Series series(plan);
    const auto share_done = [&](const Level& level) {
        return static_cast<float>(level.grid.size()) / static_cast<float>(plan.last.size()) * 0.75F;
    };
    float done = 0;
    for (std::size_t k = 0; k + 1 < levels.size(); ++k) {
        series.step(levels[k], &levels[k + 1], slice.part(done, share_done(levels[k])));
        done = share_done(levels[k]);
    }
    return series.step(levels.back(), nullptr, slice.part(done, 1));
}

} // namespace hexplanet
