#include "ui/overlays/overlay.hpp"
#include "ui/panels/panels.hpp"

#include <numbers>

namespace hexplanet {
namespace {

void draw_path(const Scene& scene, std::span<const Cell> cells) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    std::vector<ImVec2> points;
    const auto stroke = [&] {
        const int count = static_cast<int>(points.size());
        canvas.AddPolyline(points.data(), count, ink(palette::panel, 0.55F), 0, em(0.32F));
        canvas.AddPolyline(points.data(), count, ink(route_colour), 0, em(0.16F));
        points.clear();
    };
    // ImGui indexes its vertices in 16 bits, which a route of thousands of cells would overflow.
    const std::size_t stride = cells.size() / 2000 + 1;
    glm::dvec2 last_pixel(0);
    const std::unique_ptr<View> view = make_view(scene);
    for (std::size_t k = 0; k < cells.size(); k += stride) {
        if (const std::optional<CellOnScreen> place = find_on_screen(scene, cells[k])) {
            if (view->is_cut_between(last_pixel, *place, stride)) {
                stroke();
            }
            last_pixel = place->pixel;
            points.push_back(to_window(scene, place->pixel));
        } else {
            stroke();
        }
    }
    stroke();
}

/// It hops from top to top.
void draw_pawn(const Scene& scene, const Pawn& pawn) {
    const std::optional<CellOnScreen> from = find_on_screen(scene, pawn.from);
    const std::optional<CellOnScreen> to = find_on_screen(scene, pawn.to);
    if (!from || !to) {
        return;
    }
    const ImVec2 ground = to_window(scene, mix(from->pixel, to->pixel, pawn.share));
    const float size = std::clamp(to_window(scene, {from->width_px, 0}).x, em(1.7F), em(9));
    const auto hop = static_cast<float>(0.22 * std::sin(std::numbers::pi * pawn.share));
    const auto at = [&](float right, float up) {
        return ImVec2(ground.x + size * right, ground.y - size * (up + hop));
    };
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddCircleFilled(ground, 0.25F * size, ink(palette::panel, 0.35F), 24);
    for (const bool is_outline : {true, false}) {
        const float grown = is_outline ? 0.04F : 0;
        const ImU32 colour = ink(is_outline ? Colour{255, 255, 255} : Colour{214, 58, 49});
        canvas.AddQuadFilled(at(-0.06F - grown, 0.45F), at(0.06F + grown, 0.45F),
                             at(0.19F + 1.3F * grown, -0.05F - grown),
                             at(-0.19F - 1.3F * grown, -0.05F - grown), colour);
        canvas.AddCircleFilled(at(0, 0.52F), (0.14F + grown) * size, colour, 24);
    }
}

} // namespace

void route_overlay(const Scene& scene, const ToolOverlay& overlay) {
    draw_path(scene, overlay.path);
    for (const Pawn& pawn : overlay.pawns) {
        draw_pawn(scene, pawn);
    }
}

} // namespace hexplanet
