#include "world/shapes/uplands.hpp"

#include "world/shapes/local_relief.hpp"
#include "world/tectonics/landforms.hpp"

#include <cmath>
#include <numeric>

namespace hexplanet {
namespace {

/// A whole planet's heights are ranked, which bounds its peaks. This curve does so for a part.
float with_usual_peaks(float height_m) {
    constexpr float knee_m = 1800;
    const float excess_m = std::max(height_m - knee_m, 0.0F);
    return std::min(height_m, knee_m) + excess_m / (1 + excess_m / 6500);
}

/// Gives an island hills, where the plates have given it none.
void add_backbone(LandBatch& land, std::size_t i, float strength) {
    if (land.root_height[i] > 0) {
        const auto height_m = static_cast<float>(metres_of_root(land.root_height[i]));
        land.root_height[i] = root_of(height_m + 700 * strength);
        land.rock[i].relief =
            std::max(land.rock[i].relief, static_cast<std::uint8_t>(110 * strength));
    }
}

/// Of the seed's own ground, around the outline of a shape.
float mean_freeboard(const Landforms& landforms, const Canvas& canvas) {
    const Grid coarse(std::min(static_cast<int>(4 / canvas.half_width_rad) + 1, Recipe::max_n));
    const Footprint footprint(coarse, canvas.course, 1.3 * canvas.half_width_rad);
    float sum = 0;
    float count = 0;
    for (std::size_t index = 0; index < footprint.swatch_count(); ++index) {
        const Swatch swatch = footprint.swatch(index);
        const PointBatch::Values freeboard =
            landforms.freeboard(swatch.centres, canvas.half_width_rad);
        for (std::size_t i = 0; i < swatch.cells.size(); ++i) {
            const float weight =
                0.001F + ease(0.6F, 1, swatch.distance_rad[i] / canvas.half_width_rad);
            sum += weight * freeboard[i];
            count += weight;
        }
    }
    return sum / count;
}

} // namespace

std::vector<Spot> draw_land(const Canvas& canvas, const Landforms& landforms) {
    const float radius_rad = canvas.half_width_rad;
    const float smallness = ease(0.12F, 0.02F, radius_rad);
    const std::vector<Octave> outline = canvas.octaves("drawn coast", 0.61F + 0.07F * smallness, 0);
    const std::vector<Octave> shelves = canvas.octaves("drawn shelves", 0.5F, radius_rad / 8);
    const float usual = mean_freeboard(landforms, canvas);
    const float slope = 0.25F + 0.8F * radius_rad;
    const auto draw = [&](const PointBatch& places, double cell_width_rad) {
        const std::span<const Octave> all = shown(outline, cell_width_rad);
        const std::size_t broad = std::min<std::size_t>(all.size(), 2);
        const PointBatch::Values lobes = noise_at(all.first(broad), places);
        const PointBatch::Values capes = noise_at(all.subspan(broad), places);
        const PointBatch::Values distance_rad = canvas.course.distances_rad(places, 2 * radius_rad);
        const PointBatch::Values wandering_rad = canvas.wandering_distances_rad(places, 0.45F);
        PointBatch::Values away{};
        const PointBatch::Values own = landforms.freeboard(places, cell_width_rad);
        const PointBatch::Values breadth = noise_at(shelves, places);
        PointBatch::Values freeboard{};
        for (std::size_t i = 0; i < places.count; ++i) {
            // The coast gives way to the seed's own ground, and so follows its plates and trenches.
            const float inwards = 0.8F * lobes[i] +
                                  (wandering_rad[i] - distance_rad[i]) / radius_rad -
                                  1.1F * (own[i] - usual) / slope;
            // It levels off short of the shape's reach, where capes keep it from running straight.
            const float most = inwards > 0 ? 0.85F : 0.42F;
            const float plain = distance_rad[i] / radius_rad;
            away[i] = plain + std::max(plain * (2 - plain), 0.0F) *
                                  (inwards * most / std::sqrt(most * most + inwards * inwards) +
                                   0.7F * capes[i]);
            // Some coasts are low, and go on under the sea.
            const float lowness =
                ease(-0.1F, 0.3F, breadth[i]) * ease(0.65F, 0.2F, std::abs(1 - away[i]));
            freeboard[i] = (1 - away[i]) * slope * (1 - 0.75F * lowness);
        }
        LandBatch land = landforms.sample(places, freeboard, cell_width_rad);
        for (std::size_t i = 0; i < places.count; ++i) {
            add_backbone(land, i, smallness * ease(1, 0.2F, away[i]));
        }
        return land;
    };
    const LocalRelief relief({canvas.course, canvas.shape.width_rad, canvas.grid.cell_width_rad(),
                              canvas.seed, canvas.erosion, draw},
                             canvas.progress);

    return canvas.reshape([&](const Swatch& swatch, std::span<Spot> spots) {
        const PointBatch::Values heights_m = relief.heights_m(swatch.centres);
        for (std::size_t i = 0; i < spots.size(); ++i) {
            const float away = swatch.distance_rad[i] / radius_rad;
            const float ground_m = spots[i].elevation_m;
            float own_m = heights_m[i] > 0 ? with_usual_peaks(heights_m[i]) + 1 : heights_m[i];
            own_m = away < 0.25F ? std::max(own_m, 5.0F) : own_m;
            const float height_m =
                ground_m + ease(2, 1.6F, away) * std::max(own_m - ground_m, 0.0F);
            spots[i].elevation_m = whole_metres(height_m);
            spots[i].is_lake &= own_m <= 0;
        }
    });
}

std::vector<Spot> draw_range(const Canvas& canvas) {
    const std::vector<Octave> outline = canvas.octaves("drawn foothills", 0.55F, 0);
    const std::vector<Octave> massifs = canvas.octaves("drawn massifs", 0.3F, 0);
    const std::vector<Octave> ridges = canvas.octaves("drawn spurs", 0.45F, 0);
    // Erosion's ridges are as high under any range, so a narrow one needs steeper rock.
    const float steepness = std::min(150 + 4 / canvas.half_width_rad, 255.0F);
    const auto draw = [&](const PointBatch& places, double cell_width_rad) {
        const PointBatch::Values away = canvas.ragged(
            shown(outline, cell_width_rad), places, canvas.wandering_distances_rad(places, 0.75F));
        const PointBatch::Values swell = noise_at(shown(massifs, cell_width_rad), places);
        const PointBatch::Values spurs = noise_at(shown(ridges, cell_width_rad), places);
        LandBatch land{};
        for (std::size_t i = 0; i < places.count; ++i) {
            // Massifs and saddles follow each other, and spurs run out from them.
            const float massif = std::clamp(0.8F + 0.7F * swell[i], 0.45F, 1.1F);
            const float spur = std::max(1 - 2.4F * std::abs(spurs[i]), 0.0F);
            const float foothills = ease(1.8F, 0.7F, away[i]);
            const float core = std::min(massif * (0.65F * ease(0.5F + massif, 0.1F, away[i]) +
                                                  0.45F * spur * spur * foothills),
                                        1.0F);
            land.root_height[i] = root_of(3200 * core + 450 * foothills - 5);
            land.rock[i].relief =
                static_cast<std::uint8_t>(steepness * (0.7F * core + 0.3F * foothills));
        }
        return land;
    };
    const LocalRelief relief({canvas.course, canvas.shape.width_rad, canvas.grid.cell_width_rad(),
                              canvas.seed, canvas.erosion, draw},
                             canvas.progress);

    // Where cells are too wide for its valleys, it must still be a range all along.
    const float crest_m =
        2600 *
        ease(0.2F, 1, static_cast<float>(canvas.grid.cell_width_rad()) / canvas.half_width_rad);
    const auto rises_m = [&](const Swatch& swatch) {
        PointBatch::Values rise_m = relief.heights_m(swatch.centres);
        for (std::size_t i = 0; i < swatch.cells.size(); ++i) {
            const float away = swatch.distance_rad[i] / canvas.half_width_rad;
            rise_m[i] = ease(2, 1.6F, away) *
                        std::max(with_usual_peaks(rise_m[i]), away == 0 ? crest_m : 0);
        }
        return rise_m;
    };
    const Footprint core(canvas.grid, canvas.course, canvas.half_width_rad / 2);
    float top_m = 1;
    for (std::size_t index = 0; index < core.swatch_count(); ++index) {
        const Swatch swatch = core.swatch(index);
        const PointBatch::Values rise_m = rises_m(swatch);
        top_m = std::accumulate(rise_m.begin(), rise_m.begin() + std::ssize(swatch.cells), top_m,
                                [](float a, float b) { return std::max(a, b); });
    }

    return canvas.reshape([&](const Swatch& swatch, std::span<Spot> spots) {
        const PointBatch::Values rise_m = rises_m(swatch);
        for (std::size_t i = 0; i < spots.size(); ++i) {
            const float ground_m = spots[i].elevation_m;
            const float room_m =
                std::max(static_cast<float>(canvas.shape.height_m) - ground_m, 0.0F);
            // One summit reaches the top, and the crest must not be far below it.
            const float share = rise_m[i] / top_m;
            spots[i].elevation_m =
                whole_metres(ground_m + room_m * (share + 0.8F * share * std::max(1 - share, 0.0F) *
                                                              ease(0, 0.5F, share)));
        }
    });
}

} // namespace hexplanet
