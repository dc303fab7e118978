#include "mesh/marks/sheet_diagram.hpp"
#include "ui/overlays/overlay.hpp"

namespace hexplanet {
namespace {

constexpr Colour link_colour{130, 225, 255};
constexpr Colour twin_colour{255, 150, 205};

bool shows_flat_sheets(const Scene& scene) {
    return scene.style.kind == ViewKind::sheets && scene.style.is_flat();
}

void draw_arrow(const Scene& scene, const Arrow& arrow, Colour colour, float width_em) {
    const glm::dvec2 head = normalize(arrow.to - arrow.from) * (0.55 * em(pixels_per_unit(scene)));
    const glm::dvec2 side = 0.45 * glm::dvec2(-head.y, head.x);
    const auto at = [&](glm::dvec2 pixel) { return to_window(scene, pixel); };
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddLine(at(arrow.from), at(arrow.to - head), ink(palette::panel, 0.6F),
                   em(2 * width_em));
    canvas.AddLine(at(arrow.from), at(arrow.to - head), ink(colour), em(width_em));
    canvas.AddTriangleFilled(at(arrow.to), at(arrow.to - head + side), at(arrow.to - head - side),
                             ink(colour));
}

/// It leaves the arrow's tip as the arrow was heading.
void draw_link(const Scene& scene, const Arrow& arrow, glm::dvec2 end, Colour colour) {
    const glm::dvec2 heading =
        arrow.to == arrow.from ? glm::dvec2(0, -1) : normalize(arrow.to - arrow.from);
    const ImVec2 bend = to_window(scene, arrow.to + 0.3 * distance(arrow.to, end) * heading);
    for (const bool is_shadow : {true, false}) {
        ImGui::GetBackgroundDrawList()->AddBezierQuadratic(
            to_window(scene, arrow.to), bend, to_window(scene, end),
            is_shadow ? ink(palette::panel, 0.6F) : ink(colour), em(is_shadow ? 0.22F : 0.1F), 48);
    }
    ImGui::GetBackgroundDrawList()->AddCircleFilled(to_window(scene, end), em(0.25F), ink(colour));
}

} // namespace

void draw_sheet_axes(const Scene& scene) {
    if (!shows_flat_sheets(scene)) {
        return;
    }
    const SheetAxes axes = sheet_axes(scene, em(pixels_per_unit(scene)));
    for (const Arrow& arrow : axes.arrows) {
        draw_arrow(scene, arrow, palette::quiet_text, 0.09F);
    }
    for (const glm::dvec2 pole : axes.rings) {
        draw_ring(to_window(scene, pole), palette::accent);
    }
    for (const Caption& caption : axes.captions) {
        draw_tag(to_window(scene, caption.pixel), caption.text, palette::text);
    }
}

std::vector<StepArrow> arrows_from(const Scene& scene, Cell cell) {
    return shows_flat_sheets(scene) ? step_arrows(scene, cell, em(2.4F) * pixels_per_unit(scene))
                                    : std::vector<StepArrow>();
}

void draw_step_arrows(const Scene& scene, std::span<const StepArrow> steps) {
    const auto colour_of = [](const StepArrow& step) {
        return step.is_twin ? twin_colour : step.glued_to ? link_colour : palette::text;
    };
    for (const StepArrow& step : steps) {
        if (step.glued_to) {
            draw_link(scene, step.arrow, *step.glued_to, colour_of(step));
        }
    }
    for (const StepArrow& step : steps) {
        if (step.arrow.to != step.arrow.from) {
            draw_arrow(scene, step.arrow, colour_of(step), 0.14F);
            draw_tag(to_window(scene, step.caption.pixel), step.caption.text, colour_of(step),
                     1.4F);
        }
    }
}

} // namespace hexplanet
