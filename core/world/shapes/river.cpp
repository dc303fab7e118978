#include "world/shapes/river.hpp"

#include "world/shapes/valley.hpp"

#include <glm/geometric.hpp>

#include <queue>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace hexplanet {
namespace {

/// The course with small bends, which only a fine grid shows, and with wider ones that a valley has
/// room for. Its ends stay where they are.
std::vector<glm::vec3> meanders(const Canvas& canvas) {
    constexpr float step_rad = 0.001F;
    constexpr float swing_rad = 0.0055F;
    const std::vector<Octave> bends = make_octaves(canvas.seed, {"drawn bends", 32, 0.6F, 4}, 0);
    const float sweep_rad = 0.7F * canvas.half_width_rad;
    const std::vector<Octave> sweeps = make_octaves(
        canvas.seed, {"drawn sweeps", 0.25F / std::max(sweep_rad, swing_rad), 0.5F, 2}, 0);
    const std::span<const glm::vec3> points = canvas.course.points();
    std::vector<glm::vec3> places;
    for (std::size_t k = 1; k < points.size(); ++k) {
        const glm::vec3 step = points[k] - points[k - 1];
        const int count = static_cast<int>(glm::length(step) / step_rad);
        PointBatch leg;
        for (int part = 0; part < count; ++part) {
            leg.add(points[k - 1] + step * (float(part) / float(count)));
        }
        const PointBatch::Values swing = noise_at(bends, leg);
        const PointBatch::Values sweep = noise_at(sweeps, leg);
        for (std::size_t i = 0; i < leg.count; ++i) {
            const glm::vec3 place{leg.x[i], leg.y[i], leg.z[i]};
            const float to_end =
                std::min(glm::distance(place, points.front()), glm::distance(place, points.back()));
            const float sideways =
                swing_rad * swing[i] * ease(0, 3 * swing_rad, to_end) +
                sweep_rad * sweep[i] * ease(0, 3 * (swing_rad + sweep_rad), to_end);
            places.push_back(place + sideways * glm::normalize(glm::cross(place, step)));
        }
        if (count == 0) {
            places.push_back(points[k - 1]);
        }
    }
    places.push_back(points.back());
    return places;
}

/// Cuts across wherever the way comes back beside itself.
std::vector<Cell> without_loops(const Grid& grid, std::span<const Cell> cells) {
    std::unordered_map<Cell, std::size_t> last_visit;
    for (std::size_t k = 0; k < cells.size(); ++k) {
        last_visit[cells[k]] = k;
    }
    std::vector<Cell> way{cells.front()};
    for (std::size_t k = last_visit[way.back()]; k + 1 < cells.size(); way.push_back(cells[k])) {
        for (const Cell next : grid.neighbours(way.back())) {
            const auto found = last_visit.find(next);
            k = found != last_visit.end() ? std::max(k, found->second) : k;
        }
    }
    return way;
}

/// The way that needs least digging from a channel's end to ground well below `level_m`, without
/// coming back beside the channel. Empty if none is near.
std::vector<Cell> find_outlet(const Canvas& canvas, std::span<const Cell> channel, int level_m) {
    constexpr int fall_m = 40;
    constexpr std::size_t most_cells_searched = 300'000;
    std::unordered_set<Cell> barred(channel.begin(), channel.end());
    for (const Cell cell : channel.first(channel.size() - 1)) {
        const Around<Cell> banks = canvas.grid.neighbours(cell);
        barred.insert(banks.begin(), banks.end());
    }
    std::unordered_map<Cell, Cell> came_from;
    using Step = std::pair<std::int64_t, std::uint32_t>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> cheapest;
    cheapest.emplace(0, channel.back().id);
    while (!cheapest.empty() && came_from.size() < most_cells_searched) {
        const auto [cost, id] = cheapest.top();
        cheapest.pop();
        if (canvas.ground(Cell{id}).elevation_m <= std::max(level_m - fall_m, 0)) {
            std::vector<Cell> way;
            for (Cell cell{id}; cell != channel.back(); cell = came_from[cell]) {
                way.push_back(cell);
            }
            return {way.rbegin(), way.rend()};
        }
        for (const Cell next : canvas.grid.neighbours(Cell{id})) {
            if (!barred.contains(next) && came_from.emplace(next, Cell{id}).second) {
                // The dice keep it from running straight along the lattice.
                const int dig_m = std::max(canvas.ground(next).elevation_m - level_m + fall_m, 0);
                cheapest.emplace(
                    cost + (10 + dig_m) * std::int64_t{4 + (next.id * 0x9e3779b1U >> 29)}, next.id);
            }
        }
    }
    return {};
}

} // namespace

ShapedGround draw_river(const Canvas& canvas) {
    ShapedGround river;
    std::vector<Cell> channel;
    std::vector<Spot> bed;
    std::int16_t level_m = 0;
    const auto run_into = [&](Cell cell) {
        const Spot ground = canvas.ground(cell);
        if (ground.elevation_m <= 0) {
            if (!channel.empty()) {
                channel.push_back(cell);
                river.channels.push_back(std::exchange(channel, {}));
            }
            return;
        }
        level_m = channel.empty() ? ground.elevation_m : level_m;
        channel.push_back(cell);
        // A lake's bed says nothing of its surface.
        if (!ground.is_lake && ground.elevation_m > level_m) {
            river.spots.push_back({cell, level_m});
        } else if (!ground.is_lake) {
            level_m = ground.elevation_m;
        }
        bed.push_back({cell, level_m});
    };
    std::ranges::for_each(without_loops(canvas.grid, cells_through(canvas.grid, meanders(canvas))),
                          run_into);
    if (!channel.empty()) {
        std::ranges::for_each(find_outlet(canvas, channel, level_m), run_into);
    }
    if (!channel.empty()) {
        river.channels.push_back(std::move(channel));
    }
    if (canvas.shape.width_rad > 0) {
        std::ranges::copy(draw_valley(canvas, bed), std::back_inserter(river.spots));
    }
    return river;
}

} // namespace hexplanet
