#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace hexplanet {
namespace {

bool history_button(const char* name, const char* explanation, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = button(name);
    ImGui::EndDisabled();
    tooltip(explanation);
    return pressed;
}

void option_row(const ToolOption& /*option*/, const ToolOption::Choice& choice,
                const Planet& /*planet*/) {
    segments(choice.names, choice.position);
}

void option_row(const ToolOption& option, const ToolOption::WholeNumber& number,
                const Planet& /*planet*/) {
    row(option.name, option.meaning);
    if (auto moved = static_cast<float>(number.value);
        slider(option.name, moved, number.least, number.most, slider_width())) {
        number.value = static_cast<int>(std::lround(moved));
    }
    text_at_right(std::to_string(number.value) + number.unit);
}

void option_row(const ToolOption& option, const ToolOption::Limit& limit,
                const Planet& /*planet*/) {
    row(option.name, option.meaning);
    if (auto moved = static_cast<float>(limit.value.value_or(limit.far_end));
        slider(option.name, moved, 1, limit.far_end, slider_width(), true)) {
        limit.value = moved < limit.far_end - 1 ? std::optional<int>(moved) : std::nullopt;
    }
    text_at_right(limit.value ? std::to_string(*limit.value) + limit.unit : "any");
}

void option_row(const ToolOption& option, const ToolOption::TileName& name, const Planet& planet) {
    const TileSet& set = *planet.tile_set;
    std::string& chosen = name.value;
    const float side = em(1.15F);
    const float gap = em(0.15F);
    const int columns =
        std::max(1, static_cast<int>((ImGui::GetContentRegionAvail().x + gap) / (side + gap)));
    fact_row(option.name, chosen, option.meaning);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    for (int k = 0; k < std::ssize(set.tiles()); ++k) {
        const Tile& tile = set.tiles()[k];
        if (k % columns != 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(k);
        if (ImGui::InvisibleButton("tile", {side, side})) {
            chosen = tile.name;
        }
        ImGui::PopID();
        name_control("tile " + std::to_string(k));
        const ImVec2 middle{ImGui::GetItemRectMin().x + side / 2,
                            ImGui::GetItemRectMin().y + side / 2};
        ImGui::GetWindowDrawList()->AddCircleFilled(middle, side / 2, ink(tile.colour), 6);
        if (tile.name == chosen) {
            ImGui::GetWindowDrawList()->AddCircle(middle, side / 2 + gap / 2, ink(palette::text), 6,
                                                  gap);
        }
        tooltip(tile.name.c_str());
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
}

} // namespace

void toolbar(Viewer& viewer) {
    const Panel panel("Tools", {0.5F, 0}, 24.5F);
    if (history_button("Undo", "Ctrl+Z", viewer.document().history().can_undo())) {
        viewer.undo();
    }
    ImGui::SameLine(0, em(0.2F));
    if (history_button("Redo", "Ctrl+Y", viewer.document().history().can_redo())) {
        viewer.redo();
    }
    ImGui::SameLine(0, em(1));
    Toolbox& tools = viewer.tools();
    if (int position = tools.position_in_use(); segments(tools.names(), position)) {
        tools.use(position);
    }
    for (const ToolOption& option : tools.in_use().option_rows()) {
        ImGui::PushID(option.name);
        std::visit([&](const auto& control) { option_row(option, control, viewer.planet()); },
                   option.control);
        ImGui::PopID();
    }
    if (const std::string status = tools.in_use().status(); !status.empty()) {
        text(status, palette::accent);
    }
}

} // namespace hexplanet
