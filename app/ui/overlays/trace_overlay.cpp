#include "ui/overlays/overlay.hpp"
#include "ui/panels/panels.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

/// It is broken at the horizon, and where the view cuts the planet open.
void draw_trace(const View& view, const Trace& trace) {
    constexpr std::size_t most_points = 4000; // ImGui indexes a line's vertices in 16 bits.
    const Scene& scene = view.scene();
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    std::vector<ImVec2> points;
    const auto stroke = [&] {
        const int count = static_cast<int>(points.size());
        const float width = em(trace.width_px / font_px);
        canvas.AddPolyline(points.data(), count, ink(palette::panel, 0.5F), 0, width + em(0.125F));
        canvas.AddPolyline(points.data(), count, ink(trace.colour), 0, width);
        points.clear();
    };
    glm::dvec2 last_pixel(0);
    glm::dvec3 last_place(1, 0, 0);
    for (const glm::dvec3& place : trace.line) {
        const std::optional<CellOnScreen> seen = view.on_screen(view.spot(place));
        const double cells = arc_rad(last_place, place) / scene.surface->grid().cell_width_rad();
        if (!seen || view.is_cut_between(last_pixel, *seen, static_cast<std::size_t>(cells) + 1)) {
            stroke();
        }
        if (points.size() == most_points) {
            const ImVec2 joint = points.back();
            stroke();
            points.push_back(joint);
        }
        // A joint between points that almost coincide comes out as a blot or a gap.
        if (seen && (points.empty() || distance(seen->pixel, last_pixel) > 2 * scene.density)) {
            last_pixel = seen->pixel;
            last_place = place;
            points.push_back(to_window(scene, seen->pixel));
        }
    }
    stroke();
}

} // namespace

std::optional<glm::dvec2> pointer_pixel(const Scene& scene) {
    if (!ImGui::IsMousePosValid()) {
        return std::nullopt;
    }
    const ImVec2 position = ImGui::GetMousePos();
    return (glm::dvec2(position.x, position.y) + 0.5) * double{pixels_per_unit(scene)};
}

void trace_overlay(const Scene& scene, const ToolOverlay& overlay) {
    const std::unique_ptr<View> view = make_view(scene);
    for (const Trace& trace : overlay.traces) {
        draw_trace(*view, trace);
    }
    if (!overlay.pointer_label.empty()) {
        const ImVec2 pointer = ImGui::GetMousePos();
        const float half = tag_size(overlay.pointer_label).x / 2;
        draw_tag({std::min(pointer.x + em(1.2F) + half, ImGui::GetIO().DisplaySize.x - half),
                  pointer.y + em(1.6F)},
                 overlay.pointer_label, palette::text);
    }
}

} // namespace hexplanet
