#include "world/erosion/deltas.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace hexplanet {
namespace {

/// About the Danube's basin.
constexpr double least_basin_share = 0.0013;
/// The fan reaches this many times as far as the land.
constexpr double fan_reach = 3.5;
/// In root heights: enough to fill a sea of 1000 m.
constexpr int most_silt = 8000;

void build_delta(Land& land, Cell mouth, Cell sea, double radius_rad) {
    const Grid& grid = land.grid;
    const glm::dvec3 apex = grid.centre(mouth);
    const std::vector<Cell> nearby =
        grid.disk(mouth, static_cast<int>(fan_reach * radius_rad / grid.cell_width_rad()));
    glm::dvec3 seaward = grid.centre(sea) - apex;
    for (const Cell cell : nearby) {
        seaward += land.root_height[cell] <= 0 ? grid.centre(cell) - apex : glm::dvec3();
    }
    seaward = glm::normalize(seaward);

    for (const Cell cell : nearby) {
        const glm::dvec3 offset = (grid.centre(cell) - apex) / radius_rad;
        const double out = glm::distance(offset, 0.8 * seaward);
        // Lowest along its middle, so that the river runs to its tip and not out at the side.
        const double plain =
            800 - 200 * glm::dot(offset, seaward) + 1100 * glm::length(glm::cross(offset, seaward));
        const int ground = land.root_height[cell];
        const double fan = std::max(1 - out / (fan_reach - 0.8), 0.0);
        const double wanted = out < (ground > 0 ? 1.8 : 1) ? plain : -900;
        const double thickness =
            std::clamp(wanted - ground, 0.0, most_silt * std::min(4 * fan * fan, 1.0));
        land.root_height[cell] = static_cast<std::int16_t>(ground + thickness);
        if (out < 1) {
            land.rock[cell] = {};
        }
    }
}

} // namespace

void build_deltas(Land& land, const Streams& streams, float silt) {
    const auto cell_count = static_cast<double>(land.grid.size());
    std::vector<std::pair<Cell, double>> mouths;
    for (Cell cell; cell.id < land.grid.size(); ++cell.id) {
        const double share = Streams::cells_drained(streams.size[cell]) / cell_count;
        // Ice has dug out whatever lay in its way.
        if (share >= least_basin_share && land.rock[cell].ice < 128 &&
            streams.network.drains(cell) && !streams.network.drains(streams.network.next(cell))) {
            mouths.emplace_back(cell, share);
        }
    }
    for (const auto& [mouth, share] : mouths) {
        if (const Cell sea = streams.network.next(mouth); land.root_height[sea] <= 0) {
            build_delta(land, mouth, sea, 0.36 * std::sqrt(silt * std::min(share, 0.006)));
        }
    }
}

} // namespace hexplanet
