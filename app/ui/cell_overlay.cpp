#include "ui/panels.hpp"
#include "ui/theme.hpp"
#include "viewer/wording.hpp"

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

float pixels_per_unit(const Scene& scene) {
    return scene.size.width / ImGui::GetIO().DisplaySize.x;
}

/// Labels fade in as cells grow, so that they do not pop, and out towards the limb, where they
/// would pile up.
float label_opacity(const Scene& scene, const VisibleCell& visible, double least_width_px) {
    const Ray ray = Lens(scene.camera, scene.size).ray_through(visible.place.pixel);
    const double facing_share = -dot(ray.direction, scene.surface->grid().centre(visible.cell));
    const double grown = std::min(1., 0.4 + 6 * (visible.place.width_px / least_width_px - 1));
    return static_cast<float>(grown * glm::smoothstep(0.33, 0.43, facing_share));
}

void label(const Scene& scene, const VisibleCell& visible, double least_width_px) {
    const float opacity = label_opacity(scene, visible, least_width_px);
    const std::string coords = coords_text(scene.surface->grid(), visible.cell);
    const ImVec2 size = ImGui::CalcTextSize(coords.c_str());
    const ImVec2 middle = to_window(scene, visible.place.pixel);
    const ImVec2 corner{std::round(middle.x - size.x / 2), std::round(middle.y - size.y / 2)};
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddRectFilled({corner.x - em(0.3F), corner.y - em(0.05F)},
                         {corner.x + size.x + em(0.3F), corner.y + size.y + em(0.1F)},
                         ink(palette::panel, 0.65F * opacity), em(0.3F));
    canvas.AddText(corner, ink(hover_colour, 0.95F * opacity), coords.c_str());
}

void ring_if_tiny(const Scene& scene, std::optional<Cell> cell, Colour colour) {
    const std::optional<CellOnScreen> place = cell ? find_on_screen(scene, *cell) : std::nullopt;
    if (!place || place->width_px > em(0.6F) * pixels_per_unit(scene)) {
        return;
    }
    const ImVec2 middle = to_window(scene, place->pixel);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddCircle(middle, em(0.65F), ink(palette::panel, 0.6F), 32, em(0.25F));
    canvas.AddCircle(middle, em(0.65F), ink(colour), 32, em(0.12F));
}

} // namespace

ImVec2 to_window(const Scene& scene, glm::dvec2 pixel) {
    const glm::vec2 position = glm::vec2(pixel) / pixels_per_unit(scene);
    return {position.x, position.y};
}

double label_width_px(const Scene& scene) {
    const Grid& grid = scene.surface->grid();
    const std::string longest =
        coords_text(grid, grid.cell(Coords{grid.n() - 1, 2 * grid.n() - 1, 4}));
    return (ImGui::CalcTextSize(longest.c_str()).x + em(2)) * pixels_per_unit(scene);
}

void cell_overlay(const Viewer& viewer, const PanelState& state) {
    const Scene& scene = viewer.scene();
    const double least_width_px = label_width_px(scene);
    for (const VisibleCell& visible : state.labelled) {
        label(scene, visible, least_width_px);
    }
    ring_if_tiny(scene, viewer.hovered(), hover_colour);
    ring_if_tiny(scene, viewer.selected(), selection_colour);
}

} // namespace hexplanet
