#include "ui/overlays/annotations.hpp"

#include "ui/overlays/overlay.hpp"
#include "viewer/wording.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

constexpr Colour place_colour{255, 226, 150};

/// How wide a cell must be, in the picture's pixels, to hold its r and s, and its t if asked.
double label_width_px(const Scene& scene, bool with_t) {
    const int n = scene.surface->grid().n();
    const std::string longest = fmt::format("{},{}{}", n - 1, 2 * n - 1, with_t ? ",4" : "");
    const float spare_em = scene.style.kind == ViewKind::sheets ? 0.6F : 2;
    return (ImGui::CalcTextSize(longest.c_str()).x + em(spare_em)) * pixels_per_unit(scene);
}

/// Each sheet has its t written above it.
double least_label_width_px(const Scene& scene) {
    return label_width_px(scene, scene.style.kind != ViewKind::sheets);
}

/// Labels fade in as cells grow, so that they do not pop, and out towards the limb, where they
/// would pile up.
float label_opacity(const CellOnScreen& place, double least_width_px) {
    const double grown = std::min(1., 0.4 + 6 * (place.width_px / least_width_px - 1));
    return static_cast<float>(grown * glm::smoothstep(0.33, 0.43, place.facing));
}

glm::dvec2 tag_px(const Scene& scene, const std::string& words) {
    const ImVec2 size = tag_size(words);
    return glm::dvec2(size.x + 1, size.y + 1) * double{pixels_per_unit(scene)};
}

void draw_marker(const Scene& scene, const Marker& marker) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ImVec2 middle = to_window(scene, marker.pixel);
    canvas.AddCircleFilled(middle, em(0.28F), ink(palette::panel, 0.85F), 10);
    canvas.AddCircleFilled(middle, em(0.18F), ink(place_colour), 10);
    if (marker.label_corner) {
        const std::string& label = marker.point->label;
        draw_tag(to_window(scene, *marker.label_corner + 0.5 * tag_px(scene, label)), label,
                 place_colour);
    }
}

} // namespace

bool Annotations::has_any_for_picture(const Scene& scene) {
    return scene.style.kind == ViewKind::sheets || scene.places;
}

void Annotations::lay_out(const Scene& scene) {
    laid_out_ = scene;
    labelled_ = large_visible_cells(scene, least_label_width_px(scene));
    if (const auto& table = scene.places; table != table_) {
        points_.reset();
        table_ = table;
        if (table) {
            points_.emplace(*table);
        }
    }
    markers_.clear();
    if (points_) {
        markers_ = points_->place(
            scene, {em(0.6F) * pixels_per_unit(scene), std::bind_front(tag_px, std::cref(scene))});
    }
}

void Annotations::draw(const Scene& scene, Use use, std::span<const StepArrow> arrows) {
    if (scene != laid_out_) {
        lay_out(scene);
    }
    if (use == Use::window || scene.style.kind == ViewKind::sheets) {
        const double least_width_px = least_label_width_px(scene);
        const double whole_width_px = label_width_px(scene, true);
        const auto is_under_a_place = [&](glm::dvec2 pixel) {
            return std::ranges::any_of(markers_, [&](const Marker& marker) {
                const glm::dvec2 away = abs(marker.pixel - pixel) / least_width_px;
                return away.x < 1.3 && away.y < 0.45;
            });
        };
        const auto is_under_an_arrow = [&](glm::dvec2 pixel) {
            return std::ranges::any_of(arrows, [&](const StepArrow& step) {
                return std::min({distance(pixel, step.arrow.from), distance(pixel, step.arrow.to),
                                 distance(pixel, step.caption.pixel)}) < 0.7 * least_width_px;
            });
        };
        for (const auto& [cell, place] : labelled_) {
            if (!is_under_a_place(place.pixel) && !is_under_an_arrow(place.pixel)) {
                const std::string coords = coords_text(scene.surface->grid(), cell);
                draw_tag(to_window(scene, place.pixel),
                         place.width_px < whole_width_px ? coords.substr(0, coords.rfind(','))
                                                         : coords,
                         {255, 255, 255}, label_opacity(place, least_width_px));
            }
        }
    }
    draw_sheet_axes(scene);
    for (const Marker& marker : markers_) {
        draw_marker(scene, marker);
    }
    draw_step_arrows(scene, arrows);
}

} // namespace hexplanet
