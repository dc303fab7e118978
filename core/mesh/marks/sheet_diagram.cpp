#include "mesh/marks/sheet_diagram.hpp"

#include "mesh/views/sheet_view.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

glm::dvec2 pixel_of(const Scene& scene, glm::dvec2 r_and_s, int t) {
    return Lens(scene.camera, scene.size).project(SheetView(scene).on_plane(r_and_s, t)).value();
}

glm::dvec2 pixel_of(const Scene& scene, Cell cell) {
    const auto [r, s, t] = scene.surface->grid().coords(cell);
    return pixel_of(scene, {r, s}, t);
}

std::string signed_text(int step) {
    return step < 0 ? "−1" : step > 0 ? "+1" : "0";
}

void add_axes(SheetAxes& axes, const Scene& scene, int t, double line_px) {
    const int n = scene.surface->grid().n();
    const glm::dvec2 origin = pixel_of(scene, {0, 0}, t);
    const glm::dvec2 r_step = pixel_of(scene, {1, 0}, t) - origin;
    const glm::dvec2 s_step = pixel_of(scene, {0, 1}, t) - origin;
    // In lattice steps: clear of the cells, and then of the arrow.
    const double line = line_px / length(r_step);
    const double axis = -0.7 - 0.35 * line;
    const auto at = [&](double r, double s) { return origin + r * r_step + s * s_step; };

    // In the net, each sheet's neighbour lies along the lower half of its s axis.
    const bool stand_apart = scene.style.unfolding > 1.7;
    const double first_s = stand_apart || t == 0 ? 0 : n + 1 + 2 * line;
    const double last_r = stand_apart ? n - 1 + 0.4 : n - 1 - line;
    const double first_r = stand_apart || t == 0 ? 0 : 1 + 2 * line;
    if (first_r < last_r && first_s < 2 * n - 1) {
        axes.arrows.push_back({at(first_r, axis), at(last_r, axis)});
        axes.arrows.push_back({at(axis, first_s), at(axis, 2 * n - 0.6)});
        axes.captions.push_back({at((first_r + last_r) / 2, axis - 0.7 * line), "r"});
        axes.captions.push_back({at(axis - 0.6 * line, (first_s + 2 * n - 1) / 2), "s"});
    }
    if (stand_apart && n > 1) {
        axes.captions.push_back({at(axis - 0.4 * line, axis - 0.5 * line), "0"});
        axes.captions.push_back({at(n - 1 - 0.3 * line, axis - 0.7 * line), std::to_string(n - 1)});
    }
    const glm::dvec2 beside_tip =
        at(0, 2 * n) + glm::dvec2(0.6 * length(r_step) + 1.8 * line_px, 0);
    axes.captions.push_back({stand_apart ? at(0.5 * n + 0.2, 2 * n + 0.1 + line) : beside_tip,
                             fmt::format("t = {}", t)});
}

} // namespace

SheetAxes sheet_axes(const Scene& scene, double line_px) {
    const Grid& grid = scene.surface->grid();
    SheetAxes axes;
    for (int t = 0; t < SheetView::sheet_count; ++t) {
        add_axes(axes, scene, t, line_px);
    }
    const double cell_px = distance(pixel_of(scene, {0, 0}, 0), pixel_of(scene, {0, 1}, 0));
    const double beside_px = 0.7 * cell_px + 1.2 * line_px;
    const glm::dvec2 north = pixel_of(scene, grid.north_pole());
    const glm::dvec2 south = pixel_of(scene, grid.south_pole());
    if (cell_px < line_px) {
        axes.rings = {north, south};
    }
    axes.captions.push_back({north - glm::dvec2(0, beside_px), "north"});
    axes.captions.push_back({south + glm::dvec2(0, beside_px + line_px), "south"});
    return axes;
}

std::vector<StepArrow> step_arrows(const Scene& scene, Cell cell, double least_px) {
    const Grid& grid = scene.surface->grid();
    const glm::dvec2 from = pixel_of(scene, cell);
    std::vector<StepArrow> arrows;
    if (cell >= grid.south_pole()) {
        for (const Cell next : grid.neighbours(cell)) {
            arrows.push_back({{from, from}, {from, ""}, next, pixel_of(scene, next)});
        }
        return arrows;
    }
    const auto [r, s, t] = grid.coords(cell);
    const double stretch = std::max(1., least_px / distance(from, pixel_of(scene, {r + 1, s}, t)));
    for (int direction = 0; direction < 6; ++direction) {
        const auto [dr, ds] = Grid::directions[direction];
        const glm::dvec2 step = pixel_of(scene, {r + dr, s + ds}, t) - from;
        const glm::dvec2 tip = from + stretch * step;
        const Cell reached = grid.step(cell, direction);
        StepArrow arrow{{from, tip},
                        {tip + 0.55 * least_px * normalize(step) * glm::dvec2(1, 0.6),
                         signed_text(dr) + "," + signed_text(ds)},
                        reached,
                        std::nullopt};
        if (const glm::dvec2 there = pixel_of(scene, reached);
            distance(there, from + step) > 1e-3 * length(step)) {
            arrow.glued_to = there;
        }
        if (const auto twin = std::ranges::find(arrows, reached, &StepArrow::reached);
            twin != arrows.end()) {
            twin->is_twin = arrow.is_twin = true;
        }
        arrows.push_back(arrow);
    }
    return arrows;
}

} // namespace hexplanet
