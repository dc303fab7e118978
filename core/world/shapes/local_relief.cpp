#include "world/shapes/local_relief.hpp"

#include "world/erosion/series.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace hexplanet {
namespace {

/// About 5000 m.
constexpr std::int16_t deep_sea = -18000;

} // namespace

PointBatch LocalRelief::Lens::operator()(const PointBatch& places) const {
    PointBatch out;
    out.count = places.count;
    for (std::size_t i = 0; i < places.count; ++i) {
        // The offset from the centre keeps the digits that a cosine near 1 would lose.
        const glm::vec3 offset = glm::vec3{places.x[i], places.y[i], places.z[i]} - centre;
        const float drop = glm::dot(offset, offset) / 2;
        const float near = 2 - drop;
        const float far = power * power * drop;
        const glm::vec3 point =
            ((near - far) * centre + 2 * power * (offset + drop * centre)) / (near + far);
        out.x[i] = point.x;
        out.y[i] = point.y;
        out.z[i] = point.z;
    }
    return out;
}

LocalRelief::Lens LocalRelief::lens_over(const Request& request) {
    const std::span<const glm::vec3> points = request.course.points();
    const auto farthest_from = [&](const glm::vec3& place) {
        return std::ranges::max(
            points, {}, [&](const glm::vec3& point) { return glm::distance(point, place); });
    };
    const glm::vec3 one_end = farthest_from(points.front());
    const glm::vec3 sum = one_end + farthest_from(one_end);
    const glm::vec3 centre = glm::length(sum) > 0.1F ? glm::normalize(sum) : one_end;
    const auto radius =
        glm::distance(farthest_from(centre), centre) + static_cast<float>(request.reach_rad);
    return {centre, std::max(1.9F / radius, 1.0F)};
}

LocalRelief::LocalRelief(const Request& request, Progress& progress)
    : lens_(lens_over(request)), map_(eroded(request, progress)) {}

Land LocalRelief::eroded(const Request& request, Progress& progress) const {
    // The lens is strongest in the middle.
    const float magnification = std::max(0.8F * lens_.power, 1.0F);
    const auto n_for = [&](double width_rad) { return static_cast<float>(1.2 / width_rad); };
    constexpr float coarsest_n = 8;
    const float last_n = std::max(n_for(request.cell_width_rad) / magnification, coarsest_n);

    const Lens back{lens_.centre, 1 / lens_.power};
    const auto reach_rad = static_cast<float>(request.reach_rad);
    const auto draw = [&](Land& land, const Level& level, ProgressSlice slice) {
        for_each_run(level.grid, PointBatch::capacity, slice, [&](CellRun run) {
            const PointBatch places = back(turned(centres_of(level.grid, run), level.turn));
            const PointBatch::Values distance_rad = request.course.distances_rad(places, reach_rad);
            PointBatch near;
            std::array<Cell, PointBatch::capacity> cells;
            for (std::size_t i = 0; i < run.count; ++i) {
                const Cell cell{run.first.id + i};
                land.root_height[cell] = deep_sea;
                if (distance_rad[i] < reach_rad) {
                    cells[near.count] = cell;
                    near.add({places.x[i], places.y[i], places.z[i]});
                }
            }
            const LandBatch batch = request.draw(near, level.grid.cell_width_rad() / magnification);
            for (std::size_t i = 0; i < near.count; ++i) {
                land.root_height[cells[i]] = batch.root_height[i];
                land.rock[cells[i]] = batch.rock[i];
            }
        });
    };
    return erode(
        {.seed = request.seed,
         .erosion = request.erosion,
         .last = Grid(static_cast<int>(std::ceil(last_n))),
         .first_n =
             static_cast<int>(std::max(n_for(request.reach_rad / 2) / magnification, coarsest_n)),
         .magnification = magnification,
         .drawn_below = std::max(ErosionPlan::usually_drawn_below, n_for(request.reach_rad / 12)),
         .draw = draw},
        {progress});
}

PointBatch::Values LocalRelief::heights_m(const PointBatch& places) const {
    PointBatch::Values out = map_.root_heights_at(lens_(places));
    for (float& height : std::span(out).first(places.count)) {
        const float root = height * (1 / root_height_scale);
        height = root * std::abs(root);
    }
    return out;
}

} // namespace hexplanet
