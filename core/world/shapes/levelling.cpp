#include "world/shapes/levelling.hpp"

#include <glm/geometric.hpp>

#include <unordered_map>

namespace hexplanet {
namespace {

float strength_at(const Canvas& canvas, float distance_rad) {
    return ease(1.2F, 0.1F, distance_rad / canvas.half_width_rad);
}

/// The mean heights of land and of sea in the cells of a coarser grid, and their blend anywhere.
class Averages {
public:
    explicit Averages(const Canvas& canvas)
        : coarse_(std::clamp(static_cast<int>(4 / canvas.half_width_rad), 1, canvas.grid.n()),
                  canvas.grid.layout()) {
        const Footprint footprint(canvas.grid, canvas.course,
                                  canvas.shape.width_rad + 2 * canvas.grid.cell_width_rad());
        for (std::size_t index = 0; index < footprint.swatch_count(); ++index) {
            canvas.progress.check();
            const Swatch swatch = footprint.swatch(index);
            for (std::size_t i = 0; i < swatch.cells.size(); ++i) {
                const std::int16_t height_m = canvas.ground(swatch.cells[i]).elevation_m;
                Sum& sum =
                    patches_[coarse_.cell_at(place_of(swatch, i))].sums[height_m > 0 ? 1 : 0];
                sum.metres += height_m;
                sum.cells += 1;
            }
        }
        for (auto& [cell, patch] : patches_) {
            patch.centre = coarse_.centre(cell);
            for (const Cell other : coarse_.disk(cell, 2)) {
                if (const auto found = patches_.find(other); found != patches_.end()) {
                    patch.around.push_back(&found->second);
                }
            }
        }
    }

    /// Of the land or the sea, whichever the cell is.
    float around_m(const Swatch& swatch, std::size_t i, bool is_land) const {
        const glm::dvec3 place = place_of(swatch, i);
        const double reach = 1.7 * coarse_.cell_width_rad();
        Sum blend;
        for (const Patch* patch : patches_.at(coarse_.cell_at(place)).around) {
            const glm::dvec3 step = (patch->centre - place) / reach;
            const double share = std::max(1 - glm::dot(step, step), 0.0);
            blend.metres += share * share * patch->sums[is_land ? 1 : 0].metres;
            blend.cells += share * share * patch->sums[is_land ? 1 : 0].cells;
        }
        return static_cast<float>(blend.metres / blend.cells);
    }

private:
    struct Sum {
        double metres = 0;
        double cells = 0;
    };
    struct Patch {
        std::array<Sum, 2> sums;
        glm::dvec3 centre{};
        std::vector<const Patch*> around;
    };

    static glm::dvec3 place_of(const Swatch& swatch, std::size_t i) {
        return {swatch.centres.x[i], swatch.centres.y[i], swatch.centres.z[i]};
    }

    Grid coarse_;
    std::unordered_map<Cell, Patch> patches_;
};

} // namespace

std::vector<Spot> draw_raise(const Canvas& canvas) {
    const auto rise_m = static_cast<float>(canvas.shape.height_m);
    return canvas.reshape([&](const Swatch& swatch, std::span<Spot> spots) {
        for (std::size_t i = 0; i < spots.size(); ++i) {
            spots[i].elevation_m = whole_metres(
                float(spots[i].elevation_m) + rise_m * strength_at(canvas, swatch.distance_rad[i]));
        }
    });
}

std::vector<Spot> draw_smooth(const Canvas& canvas) {
    const Averages averages(canvas);
    return canvas.reshape([&](const Swatch& swatch, std::span<Spot> spots) {
        for (std::size_t i = 0; i < spots.size(); ++i) {
            if (const float strength = strength_at(canvas, swatch.distance_rad[i]); strength > 0) {
                const float ground_m = spots[i].elevation_m;
                spots[i].elevation_m = whole_metres(
                    ground_m + strength * (averages.around_m(swatch, i, ground_m > 0) - ground_m));
            }
        }
    });
}

} // namespace hexplanet
