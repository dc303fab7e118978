#include "world/shapes/valley.hpp"

#include <glm/geometric.hpp>

#include <unordered_set>

namespace hexplanet {
namespace {

struct Gauge {
    glm::vec3 place;
    float level_m;
};

/// Along the river, as far apart as a valley of that width would not show.
std::vector<Gauge> gauges_on(const Canvas& canvas, std::span<const Spot> river) {
    std::vector<Gauge> gauges;
    for (const Spot& spot : river) {
        const glm::vec3 place = canvas.grid.centre(spot.cell);
        if (gauges.empty() ||
            glm::distance(place, gauges.back().place) > canvas.half_width_rad / 30) {
            gauges.push_back({place, static_cast<float>(spot.elevation_m)});
        }
    }
    return gauges;
}

glm::vec3 centre_of(const Swatch& swatch, std::size_t i) {
    return {swatch.centres.x[i], swatch.centres.y[i], swatch.centres.z[i]};
}

std::vector<Gauge> gauges_near(std::vector<Gauge> gauges, const Swatch& swatch, float reach_rad) {
    const glm::vec3 middle = centre_of(swatch, swatch.cells.size() / 2);
    float radius_rad = 0;
    for (std::size_t i = 0; i < swatch.cells.size(); ++i) {
        radius_rad = std::max(radius_rad, glm::distance(middle, centre_of(swatch, i)));
    }
    std::erase_if(gauges, [&](const Gauge& gauge) {
        return glm::distance(gauge.place, middle) > radius_rad + reach_rad;
    });
    return gauges;
}

} // namespace

std::vector<Spot> draw_valley(const Canvas& canvas, std::span<const Spot> river) {
    const float half_width_rad = canvas.half_width_rad;
    const std::vector<Gauge> gauges = gauges_on(canvas, river);
    const std::vector<Octave> outline =
        canvas.octaves("drawn valley", 0.7F, canvas.grid.cell_width_rad());
    std::unordered_set<Cell> in_river;
    for (const Spot& spot : river) {
        in_river.insert(spot.cell);
    }
    return canvas.reshape([&](const Swatch& swatch, std::span<Spot> spots) {
        const std::vector<Gauge> near = gauges_near(gauges, swatch, 2 * half_width_rad);
        PointBatch::Values distance_rad{};
        PointBatch::Values level_m{};
        for (std::size_t i = 0; i < spots.size(); ++i) {
            distance_rad[i] = 2 * half_width_rad;
            for (const Gauge& gauge : near) {
                if (const float to_gauge = glm::distance(gauge.place, centre_of(swatch, i));
                    to_gauge < distance_rad[i]) {
                    distance_rad[i] = to_gauge;
                    level_m[i] = gauge.level_m;
                }
            }
        }
        const PointBatch::Values away = canvas.ragged(outline, swatch.centres, distance_rad);
        for (std::size_t i = 0; i < spots.size(); ++i) {
            const float above_m = static_cast<float>(spots[i].elevation_m) - level_m[i];
            if (above_m > 0 && !spots[i].is_lake && !in_river.contains(spots[i].cell)) {
                const float cut = 0.97F * ease(1.6F, -0.1F, away[i]) *
                                  ease(2, 1.5F, swatch.distance_rad[i] / half_width_rad);
                spots[i].elevation_m = whole_metres(level_m[i] + above_m * (1 - cut));
            }
        }
    });
}

} // namespace hexplanet
