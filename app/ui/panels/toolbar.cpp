#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

namespace hexplanet {
namespace {

void whole_number_row(const char* name, const char* explanation, int& value, int least, int most,
                      const char* unit = "") {
    row(name, explanation);
    if (double number = value; number_slider(name, number, least, most, unit)) {
        value = static_cast<int>(number);
    }
}

bool history_button(const char* name, const char* explanation, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(name);
    ImGui::EndDisabled();
    tooltip(explanation);
    return pressed;
}

void route_rows(RouteTool::Options& options) {
    constexpr int any_climb_m = 3000;
    row("Range", "The cost that the unit can spend in one turn");
    number_slider("##range", options.budget, 0, RouteTool::max_budget);
    row("Climb", "The greatest rise in one step; all the way to the right is any");
    auto climb_m = static_cast<float>(options.walker.max_climb_m.value_or(any_climb_m));
    if (slider("##climb", climb_m, 1, any_climb_m, slider_width(), true)) {
        options.walker.max_climb_m =
            climb_m < any_climb_m - 1 ? std::optional<int>(climb_m) : std::nullopt;
    }
    const std::optional<int> limit_m = options.walker.max_climb_m;
    text_at_right(limit_m ? std::to_string(*limit_m) + " m" : "any");
}

void tile_swatches(const TileSet& set, std::string& chosen) {
    const float side = em(1.15F);
    const float gap = em(0.15F);
    const int columns =
        std::max(1, static_cast<int>((ImGui::GetContentRegionAvail().x + gap) / (side + gap)));
    fact_row("Tile", chosen, "The tile to paint; pick one below");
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

void brush_rows(BrushTool::Options& options, const TileSet& set) {
    using Kind = BrushTool::Kind;
    if (int kind = static_cast<int>(options.kind); segments(BrushTool::kind_names(), kind)) {
        options.kind = static_cast<Kind>(kind);
    }
    whole_number_row("Radius", "In steps from the cell under the pointer", options.radius, 0,
                     BrushTool::max_radius);
    if (options.kind == Kind::tile) {
        tile_swatches(set, options.tile);
    } else if (options.kind == Kind::raise || options.kind == Kind::lower) {
        whole_number_row("By", "How far one stroke moves the ground", options.step_m, 10, 3000,
                         " m");
    }
}

} // namespace

void toolbar(Viewer& viewer) {
    constexpr std::string_view tool_names[] = {"Inspect", "Measure", "Route", "Brush"};
    const Panel panel("Tools", {0.5F, 0}, 24.5F);
    if (history_button("Undo", "Ctrl+Z", viewer.history().can_undo())) {
        viewer.undo();
    }
    ImGui::SameLine(0, em(0.2F));
    if (history_button("Redo", "Ctrl+Y", viewer.history().can_redo())) {
        viewer.redo();
    }
    ImGui::SameLine(0, em(1));
    if (int tool = static_cast<int>(viewer.tool()); segments(tool_names, tool)) {
        viewer.set_tool(static_cast<Tool>(tool));
    }
    switch (viewer.tool()) {
    case Tool::inspect:
        return;
    case Tool::measure:
        whole_number_row("Radius k", "Highlights the cells within k steps",
                         viewer.highlight_radius(), 0, Viewer::max_highlight_radius);
        break;
    case Tool::route:
        route_rows(viewer.route().options());
        break;
    case Tool::brush:
        brush_rows(viewer.brush().options(), *viewer.planet().tile_set);
        break;
    }
    text(viewer.tool_status(), palette::accent);
}

} // namespace hexplanet
