#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

void scale(std::span<const LegendEntry> entries) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float step = em(0.95F);
    const auto y_of = [&](std::size_t k) {
        return corner.y + step * (static_cast<float>(entries.size() - k) - 0.5F);
    };
    for (std::size_t k = 0; k < entries.size(); ++k) {
        if (k > 0) {
            const ImU32 top = ink(entries[k].colour);
            const ImU32 bottom = ink(entries[k - 1].colour);
            canvas.AddRectFilledMultiColor({corner.x, y_of(k)}, {corner.x + em(1.2F), y_of(k - 1)},
                                           top, top, bottom, bottom);
        }
        canvas.AddText({corner.x + em(1.7F), y_of(k) - em(0.5F)}, ink(palette::text),
                       entries[k].label.c_str());
    }
    ImGui::Dummy({em(5), step * static_cast<float>(entries.size())});
}

void kinds(std::span<const LegendEntry> entries) {
    float widest = 0;
    for (const LegendEntry& entry : entries) {
        widest = std::max(widest, ImGui::CalcTextSize(entry.label.c_str()).x);
    }
    const std::size_t columns = (entries.size() + 7) / 8;
    const float left = ImGui::GetCursorPosX();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.15F)});
    for (std::size_t k = 0; k < entries.size(); ++k) {
        if (k % columns != 0) {
            ImGui::SameLine(left + static_cast<float>(k % columns) * (widest + em(2)));
        }
        const ImVec2 at = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddCircleFilled({at.x + em(0.4F), at.y + em(0.5F)}, em(0.42F),
                                                    ink(entries[k].colour), 6);
        ImGui::Dummy({em(0.8F), em(1)});
        ImGui::SameLine();
        text(entries[k].label);
    }
    ImGui::PopStyleVar();
}

/// Bars over the colour scale. Their heights are square roots, so that a few cells still show.
void histogram(const AreaSpread& spread) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float foot = corner.y + em(2.6F);
    const auto bars = static_cast<float>(spread.histogram.size());
    const auto tallest = static_cast<float>(std::ranges::max(spread.histogram));
    for (std::size_t k = 0; k < spread.histogram.size(); ++k) {
        const float share = static_cast<float>(k) / bars;
        const double percent =
            std::lerp(AreaSpread::least_percent, AreaSpread::most_percent, share + 0.5 / bars);
        const float left = corner.x + width * share;
        const float right = left + width / bars;
        canvas.AddRectFilled({left, foot}, {right, foot + em(0.6F)},
                             ink(colour_at(layer_named("area").ramp, percent)));
        if (const auto cells = static_cast<float>(spread.histogram[k]); cells > 0) {
            const float height = em(0.1F + 2.3F * std::sqrt(cells / tallest));
            canvas.AddRectFilled({left, foot - 2 - height}, {right - 1, foot - 2},
                                 ink(palette::accent));
        }
        if (k % 10 == 0 && k > 0) {
            canvas.AddText({left - em(0.6F), foot + em(0.7F)}, ink(palette::quiet_text),
                           fmt::format("{:.0f}", percent - 1).c_str());
        }
    }
    ImGui::Dummy({width, em(4.3F)});
}

void distortion_panel(Viewer& viewer, const AreaSpread& spread) {
    const Panel panel("Distortion", {1, 1}, 15.5F);
    text(viewer.legend().title, palette::quiet_text);
    histogram(spread);
    if (spread.largest_percent > 0) {
        fact_row("Hexagons",
                 fmt::format("{:.1f} to {:.1f}", spread.smallest_percent, spread.largest_percent),
                 "The smallest and the largest");
        fact_row("Ratio", fmt::format("{:.3f}", spread.largest_percent / spread.smallest_percent),
                 "The largest hexagon over the smallest. Compare the two layouts.");
    }
    fact_row("Pentagons", fmt::format("{:.1f}", spread.pentagon_percent), "All twelve are alike");
    if (button("Visit the next pentagon", ImGui::GetContentRegionAvail().x)) {
        viewer.selection().visit_next_pentagon();
    }
}

} // namespace

void legend_panel(Viewer& viewer) {
    const Legend& legend = viewer.legend();
    if (legend.areas) {
        return distortion_panel(viewer, *legend.areas);
    }
    if (legend.entries.size() == 1) {
        return;
    }
    const Panel panel("Legend", {1, 1}, 0, ImGuiWindowFlags_NoInputs);
    text(legend.title, palette::quiet_text);
    if (legend.entries.empty()) {
        return text("This planet has none");
    }
    (legend.is_scale ? scale : kinds)(legend.entries);
}

} // namespace hexplanet
