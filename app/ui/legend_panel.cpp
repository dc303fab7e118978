#include "ui/panels.hpp"
#include "ui/widgets.hpp"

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

} // namespace

void legend_panel(const Legend& legend) {
    if (legend.entries.size() < 2) {
        return;
    }
    const Panel panel("Legend", {1, 1}, 0, ImGuiWindowFlags_NoInputs);
    text(legend.title, palette::quiet_text);
    (legend.is_scale ? scale : kinds)(legend.entries);
}

} // namespace hexplanet
