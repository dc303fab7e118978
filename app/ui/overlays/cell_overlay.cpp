#include "ui/overlays/annotations.hpp"
#include "ui/overlays/overlay.hpp"
#include "ui/panels/panels.hpp"

namespace hexplanet {
namespace {

void ring_if_tiny(const Scene& scene, std::optional<Cell> cell, Colour colour) {
    const std::optional<CellOnScreen> place = cell ? find_on_screen(scene, *cell) : std::nullopt;
    if (place && place->width_px <= em(0.6F) * pixels_per_unit(scene)) {
        draw_ring(to_window(scene, place->pixel), colour);
    }
}

} // namespace

void cell_overlay(const Viewer& viewer, Annotations& annotations) {
    const Scene& scene = viewer.scene();
    const std::optional<Cell> hovered = viewer.hovered();
    annotations.draw(scene, Annotations::Use::window,
                     hovered && viewer.tool() == Tool::inspect ? arrows_from(scene, *hovered)
                                                               : std::vector<StepArrow>());
    ring_if_tiny(scene, hovered, hover_colour);
    ring_if_tiny(scene, viewer.selected(), selection_colour);
}

} // namespace hexplanet
