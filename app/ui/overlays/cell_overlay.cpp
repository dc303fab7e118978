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

void cell_overlay(Viewer& viewer, const ToolOverlay& overlay, Annotations& annotations) {
    const Scene& scene = viewer.scene();
    annotations.draw(scene, Annotations::Use::window,
                     overlay.arrows_from ? arrows_from(scene, *overlay.arrows_from)
                                         : std::vector<StepArrow>());
    if (overlay.marks_hovered) {
        ring_if_tiny(scene, viewer.selection().hovered(), hover_colour);
    }
    ring_if_tiny(scene, viewer.selection().selected(), selection_colour);
}

} // namespace hexplanet
