#include "world/erosion/eroded_land.hpp"

#include "world/erosion/deltas.hpp"
#include "world/erosion/incision.hpp"
#include "world/erosion/inland_seas.hpp"
#include "world/erosion/refining.hpp"
#include "world/noise/scatter.hpp"
#include "world/tectonics/landforms.hpp"

#include <fmt/core.h>
#include <glm/matrix.hpp>

#include <cmath>

namespace hexplanet {
namespace {

/// One grid of the series.
struct Level {
    Grid grid;
    /// From its own axes to the globe's. Each lies differently, so that no lattice leaves its mark.
    glm::mat3 turn;

    /// Landforms are drawn afresh on a coarse grid. They have no finer detail to give, so other
    /// grids take them from the one before, which costs far less.
    bool is_drawn() const { return grid.n() < 167; }
    /// The height of its new ridges and bumps, against those at N = 128.
    float detail_scale() const {
        return std::sqrt(128.0F / static_cast<float>(std::max(grid.n(), 128)));
    }
};

std::vector<Level> levels_up_to(const Grid& last, std::string_view seed) {
    std::vector<Level> levels;
    int n = 16;
    for (const glm::mat3& turn : random_turns(seed, "levels", 8)) {
        if (13 * n <= 10 * last.n()) {
            levels.push_back({Grid(n), turn});
        }
        n *= 2;
    }
    levels.push_back({last, glm::mat3(1)});
    return levels;
}

Wear wear_on(const Level& level, float erosion) {
    // Wide cells must remember more, or the ranges would forget where the plates put them.
    const float usual_memory = std::clamp(0.75F - float(level.grid.n()) / 330, 0.16F, 1.0F);
    return {.steepness = 19 * level.detail_scale() * std::sqrt(std::max(erosion, 1.0F)),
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
    Series(std::string_view seed, const Traits& traits)
        : seed_(seed), landforms_(seed, traits), erosion_(static_cast<float>(traits.erosion)),
          pentagons_(traits.pentagons) {}

    /// `next` is null for the last level.
    Land step(const Level& level, const Level* next, ProgressSlice slice) {
        Land land(level.grid);
        Heights drawn;
        if (level.is_drawn()) {
            drawn = draw(land, level, slice.part(0, 0.5F));
        } else {
            const Refinement refinement = refinement_to(level);
            for_each_run(level.grid, PointBatch::capacity, slice.part(0, 0.5F), [&](CellRun run) {
                refinement.sample(centres_of(level.grid, run)).copy_to(land, run);
            });
        }
        coarse_.reset();

        const bool next_is_drawn = next != nullptr && next->is_drawn();
        if (erosion_ > 0) {
            Streams streams(land, slice.part(0.5F, 0.8F));
            incise(land, streams, wear_on(level, erosion_),
                   next != nullptr ? Pass::early : Pass::last, slice.part(0.8F, 1));
            if (level.is_drawn() && !next_is_drawn) {
                build_deltas(land, streams, erosion_);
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
                make_octaves(fmt::format("{}/{}", grid.n(), seed_), spectrum, 0).front(),
                level.is_drawn() ? 0 : level.detail_scale(), std::max(1 - erosion_, 0.0F)};
    }

    /// Returns the heights as the landforms give them.
    Heights draw(Land& land, const Level& level, ProgressSlice slice) const {
        const Grid& grid = level.grid;
        for_each_run(grid, PointBatch::capacity, slice.part(0, 0.8F), [&](CellRun run) {
            landforms_.sample(centres_of(grid, run), level.turn, grid.cell_width_rad())
                .copy_to(land, run);
        });
        silt_up_inland_seas(land, pentagons_ == Pentagons::sea
                                      ? cells_under_pentagons(grid, level.turn)
                                      : std::vector<Cell>());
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

    std::string_view seed_;
    Landforms landforms_;
    float erosion_;
    Pentagons pentagons_;
    /// The last level's result.
    std::optional<LandMap> coarse_;
    glm::mat3 coarse_turn_{1};
};

} // namespace

Land eroded_land(const Grid& grid, std::string_view seed, const Traits& traits,
                 ProgressSlice slice) {
    const std::vector<Level> levels = levels_up_to(grid, seed);
    Series series(seed, traits);
    const auto share_done = [&](const Level& level) {
        return static_cast<float>(level.grid.size()) / static_cast<float>(grid.size()) * 0.75F;
    };
    float done = 0;
    for (std::size_t k = 0; k + 1 < levels.size(); ++k) {
        series.step(levels[k], &levels[k + 1], slice.part(done, share_done(levels[k])));
        done = share_done(levels[k]);
    }
    return series.step(levels.back(), nullptr, slice.part(done, 1));
}

} // namespace hexplanet
