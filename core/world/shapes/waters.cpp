#include "world/shapes/waters.hpp"

#include <cmath>
#include <limits>

namespace hexplanet {
namespace {

constexpr int least_depth_m = 10;

/// Low enough among the ground on its course that it needs little of a dam.
float lake_level_m(const Canvas& canvas) {
    constexpr float least_m = 15;
    std::vector<float> heights_m;
    const Footprint footprint(canvas.grid, canvas.course, canvas.half_width_rad);
    for (std::size_t index = 0; index < footprint.swatch_count(); ++index) {
        for (const Cell cell : footprint.swatch(index).cells) {
            if (const float height_m = canvas.ground(cell).elevation_m; height_m > 0) {
                heights_m.push_back(height_m);
            }
        }
    }
    if (heights_m.empty()) {
        return least_m;
    }
    const auto low = heights_m.begin() + std::ssize(heights_m) / 8;
    std::ranges::nth_element(heights_m, low);
    return std::max(*low, least_m);
}

/// As Canvas::ragged(), for water that bends about its course and still covers it. It is divided
/// into basins, with capes and bays of every size between them.
PointBatch::Values shoreline(const Canvas& canvas, std::span<const Octave> outline,
                             const Swatch& swatch) {
    const float half_width_rad = canvas.half_width_rad;
    const PointBatch::Values wandering_rad = canvas.wandering_distances_rad(swatch.centres, 1);
    PointBatch::Values out = noise_at(outline, swatch.centres);
    for (std::size_t i = 0; i < swatch.cells.size(); ++i) {
        const float away = swatch.distance_rad[i] / half_width_rad;
        const float stray = 1.5F * out[i] + wandering_rad[i] / half_width_rad - away;
        // It levels off without a limit, which would show as the brush's own outline.
        out[i] = away + stray / std::sqrt(1 + stray * stray) * away * (2 - away) *
                            (stray > 0 ? 1.3F : 0.85F);
    }
    return out;
}

/// High ground stands out as headlands, and valleys flood first.
float with_headlands(float away, float ground_m, float level_m) {
    const float highness = std::sqrt(std::clamp((ground_m - level_m) / 2500, 0.0F, 1.0F));
    return away + away * std::max(1.7F - away, 0.0F) * (highness - 0.3F);
}

/// Where cells are too wide for a lake to raise a rim, its bed must lie below its lowest shore.
void dig_below_shores(std::span<Spot> spots, const Canvas& canvas) {
    std::ranges::sort(spots, {}, &Spot::cell);
    int sill_m = std::numeric_limits<int>::max();
    for (const Spot& spot : spots) {
        for (const Cell next : spot.is_lake ? canvas.grid.neighbours(spot.cell) : Around<Cell>()) {
            const auto found = std::ranges::lower_bound(spots, next, {}, &Spot::cell);
            const Spot shore =
                found != spots.end() && found->cell == next ? *found : canvas.ground(next);
            sill_m = shore.is_lake ? sill_m : std::min<int>(sill_m, shore.elevation_m);
        }
    }
    for (Spot& spot : spots) {
        if (spot.is_lake && spot.elevation_m >= sill_m) {
            spot.elevation_m = static_cast<std::int16_t>(std::max(sill_m - least_depth_m, 1));
        }
    }
}

} // namespace

std::vector<Spot> draw_sea(const Canvas& canvas) {
    const double cell_width_rad = canvas.grid.cell_width_rad();
    const std::vector<Octave> outline = canvas.octaves("drawn coast", 0.62F, cell_width_rad);
    const std::vector<Octave> floor = canvas.octaves("drawn floor", 0.6F, cell_width_rad);
    const std::vector<Octave> sills = canvas.octaves("drawn sills", 0.5F, cell_width_rad);
    const float deepest_m = std::min(150 + 30000 * canvas.half_width_rad, 4300.0F);
    return canvas.reshape([&](const Swatch& swatch, std::span<Spot> spots) {
        const PointBatch::Values ragged = shoreline(canvas, outline, swatch);
        const PointBatch::Values swell = noise_at(floor, swatch.centres);
        const PointBatch::Values from_sill = noise_at(sills, swatch.centres);
        for (std::size_t i = 0; i < spots.size(); ++i) {
            const float ground_m = spots[i].elevation_m;
            const float away = with_headlands(ragged[i], ground_m, 0);
            const float shelf_edge = std::clamp(0.85F + 0.5F * swell[i], 0.45F, 0.98F);
            const float basin = 0.3F + 0.7F * ease(0, 0.3F, std::abs(from_sill[i]));
            const float sea_m = -2 - 120 * ease(1, 0.7F, away) -
                                deepest_m * ease(shelf_edge, shelf_edge - 0.45F, away) * basin *
                                    (1 + 0.3F * swell[i]);
            const float shore_m =
                1 + ground_m * (0.3F * ease(0.95F, 1.15F, away) + 0.7F * ease(1, 1.8F, away));
            spots[i].elevation_m = whole_metres(std::min(ground_m, away < 1 ? sea_m : shore_m));
            spots[i].is_lake &= away >= 1;
        }
    });
}

std::vector<Spot> draw_lake(const Canvas& canvas) {
    constexpr float rim_m = 4;
    const std::vector<Octave> outline =
        canvas.octaves("drawn shore", 0.62F, canvas.grid.cell_width_rad());
    const float level_m = lake_level_m(canvas);
    const auto is_sea = [&](Cell cell) { return canvas.ground(cell).elevation_m <= 0; };
    std::vector<Spot> basin = canvas.reshape([&](const Swatch& swatch, std::span<Spot> spots) {
        const PointBatch::Values ragged = shoreline(canvas, outline, swatch);
        for (std::size_t i = 0; i < spots.size(); ++i) {
            Spot& spot = spots[i];
            if (spot.elevation_m <= 0) {
                continue;
            }
            const float ground_m = spot.elevation_m;
            const float away = with_headlands(ragged[i], ground_m, level_m);
            if (away < 1 && std::ranges::none_of(canvas.grid.neighbours(spot.cell), is_sea)) {
                spot = {spot.cell,
                        whole_metres(
                            std::max(level_m - least_depth_m - 200 * ease(1, 0.2F, away), 1.0F)),
                        true};
            } else if (!spot.is_lake) {
                const float shore_m = level_m + rim_m;
                spot.elevation_m = whole_metres(
                    shore_m + (ground_m - shore_m) * ease(ground_m > shore_m ? 0.85F : 1.15F, 1.8F,
                                                          std::max(away, 1.0F)));
            }
        }
    });
    dig_below_shores(basin, canvas);
    return basin;
}

} // namespace hexplanet
