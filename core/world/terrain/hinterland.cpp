#include "world/terrain/hinterland.hpp"

#include "world/erosion/land_map.hpp"
#include "world/erosion/series.hpp"
#include "world/planet/traits.hpp"
#include "world/tectonics/landforms.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <queue>

namespace hexplanet {
namespace {

/// The lie of the land is found on one grid for every N, so that all have the same valleys.
constexpr int outline_n = 96;

/// Root heights stand for angles there.
constexpr float roots_per_rad = 16000;

/// From each cell to the nearest on the other side of the coast, as a chord; 2 if there is none.
std::vector<float> distances_across(const Grid& grid, const PicturedCoast& coast) {
    std::vector<glm::dvec3> centres(grid.size());
    grid.centres(Cell{0}, centres);
    std::vector<float> distances(grid.size(), 2);
    std::vector<Cell> nearest(grid.size());
    std::queue<Cell> improved;
    const auto offer = [&](Cell cell, Cell across) {
        const auto chord = static_cast<float>(glm::distance(centres[cell.id], centres[across.id]));
        if (chord < distances[cell.id]) {
            distances[cell.id] = chord;
            nearest[cell.id] = across;
            improved.push(cell);
        }
    };
    for (Cell cell; grid.contains(cell); ++cell.id) {
        if (!coast.is_sea(cell)) {
            for (const Cell next : grid.neighbours(cell)) {
                if (coast.is_sea(next)) {
                    offer(cell, next);
                    offer(next, cell);
                }
            }
        }
    }
    for (; !improved.empty(); improved.pop()) {
        const Cell cell = improved.front();
        for (const Cell next : grid.neighbours(cell)) {
            if (coast.is_sea(next) == coast.is_sea(cell)) {
                offer(next, nearest[cell.id]);
            }
        }
    }
    return distances;
}

/// Ground that rises evenly from the coast, and falls evenly out to sea.
Land outline_of(const Recipe& recipe, Progress& progress) {
    Land land{Grid(outline_n)};
    const PicturedCoast coast(recipe, land.grid, {progress, 0, 0});
    const std::vector<float> distances = distances_across(land.grid, coast);
    const auto half_cell_rad = static_cast<float>(land.grid.cell_width_rad() / 2);
    for (Cell cell; land.grid.contains(cell); ++cell.id) {
        const float height = roots_per_rad * std::max(distances[cell.id] - half_cell_rad, 1e-3F);
        land.root_height[cell] = static_cast<std::int16_t>(coast.is_sea(cell) ? -height : height);
    }
    return land;
}

/// Steep at the coast, so that islands have hills too.
float freeboard_at(float inland_rad) {
    return inland_rad * (1.1F + (inland_rad > 0 ? 0.16F : 0.05F) / (std::abs(inland_rad) + 0.04F));
}

/// Where the plates would make islands that the picture lacks, they leave ridges under the sea.
std::int16_t kept_under(std::int16_t root_height, float afloat_rad) {
    const float ceiling_m = std::min(5 + 5000 * afloat_rad, 700.0F);
    const auto height_m = static_cast<float>(metres_of_root(root_height));
    return height_m < -ceiling_m ? root_height
                                 : root_of(-ceiling_m * ceiling_m / (height_m + 2 * ceiling_m));
}

} // namespace

Land eroded_hinterland(const Grid& grid, const Recipe& recipe, const PicturedCoast& coast,
                       ProgressSlice slice) {
    const Land outline = outline_of(recipe, slice.progress);
    const LandMap lie(outline);
    const Traits traits = traits_of(recipe);
    const Landforms landforms(recipe.seed, traits, outline);

    const auto draw = [&](Land& land, const Level& level, ProgressSlice drawing) {
        for_each_run(level.grid, PointBatch::capacity, drawing, [&](CellRun run) {
            const PointBatch places = turned(centres_of(level.grid, run), level.turn);
            const PointBatch::Values inland = lie.root_heights_at(places);
            PointBatch::Values freeboard{};
            for (std::size_t i = 0; i < run.count; ++i) {
                freeboard[i] = freeboard_at(inland[i] / roots_per_rad);
            }
            LandBatch batch = landforms.sample(places, freeboard, level.grid.cell_width_rad());
            for (std::size_t i = 0; i < run.count; ++i) {
                if (inland[i] <= 0) {
                    batch.root_height[i] =
                        kept_under(batch.root_height[i], -inland[i] / roots_per_rad);
                }
                // The picture has all the fjords and lakes that there are to be.
                batch.rock[i].ice = batch.rock[i].sinking = 0;
            }
            batch.copy_to(land, run);
        });
    };
    const auto confine = [&](Land& land, const Level& level, ProgressSlice confining) {
        const bool is_last = level.grid.n() == grid.n();
        if (level.is_drawn && !is_last) {
            return;
        }
        const std::int16_t shore = root_of(6);
        for_each_run(level.grid, PointBatch::capacity, confining, [&](CellRun run) {
            const PointBatch places =
                is_last ? PointBatch() : turned(centres_of(level.grid, run), level.turn);
            for (std::size_t i = 0; i < run.count; ++i) {
                const Cell cell{run.first.id + i};
                const bool is_sea = coast.is_sea(
                    is_last ? cell
                            : grid.cell_at(glm::dvec3{places.x[i], places.y[i], places.z[i]}));
                if (std::int16_t& height = land.root_height[cell]; is_sea != (height <= 0)) {
                    height = static_cast<std::int16_t>(is_sea ? -shore : shore);
                }
            }
        });
    };
    return erode({.seed = recipe.seed,
                  .erosion = static_cast<float>(traits.erosion),
                  .last = grid,
                  .draw = draw,
                  .confine = confine},
                 slice);
}

} // namespace hexplanet
