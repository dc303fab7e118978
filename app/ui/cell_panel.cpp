#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "viewer/wording.hpp"

#include <imgui_stdlib.h>

#include <utility>

namespace hexplanet {
namespace {

void go_to_box(Viewer& viewer, PanelState& state) {
    if (std::exchange(state.focuses_go_to, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (ImGui::InputTextWithHint("##go to", "Go to r,s,t, id or @lat,lon", &state.go_to_text,
                                 ImGuiInputTextFlags_EnterReturnsTrue |
                                     ImGuiInputTextFlags_AutoSelectAll)) {
        viewer.go_to(state.go_to_text);
    }
    tooltip("Type a cell and press Enter: 3,5,0 or 1234 or north or south or @48.86,2.35 (Ctrl+G)");
}

void neighbour_links(Viewer& viewer, Cell cell) {
    const Grid& grid = viewer.planet().grid;
    text("Neighbours", palette::quiet_text);
    tooltip("Counter-clockwise, as the grid orders them. Click one to go there.");
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    ImGui::PushStyleColor(ImGuiCol_Text, tint(palette::accent));
    int column = 0;
    for (const Cell next : grid.neighbours(cell)) {
        if (column++ % 2 == 1) {
            ImGui::SameLine();
        }
        if (ImGui::Button(coords_text(grid, next).c_str(), {width, 0})) {
            viewer.select(next);
            viewer.navigator().centre_on(next);
        }
    }
    ImGui::PopStyleColor();
}

void place_rows(const std::vector<std::string>& labels) {
    constexpr std::ptrdiff_t most_rows = 4;
    for (std::ptrdiff_t k = 0; k < std::min(std::ssize(labels), most_rows); ++k) {
        fact_row(k == 0 ? "Places" : "", labels[k], "From the imported table");
    }
    if (std::ssize(labels) > most_rows) {
        fact_row("", "and " + grouped(std::ssize(labels) - most_rows) + " more", "");
    }
}

void inspector(Viewer& viewer, Cell cell) {
    const Grid& grid = viewer.planet().grid;
    ImGui::Spacing();
    heading(coords_text(grid, cell));
    tooltip("Column r, row s and sheet t");
    text_at_right(grid.is_pentagon(cell) ? "pentagon" : "hexagon", selection_colour);
    for (const Fact& fact : facts_about(viewer.planet(), cell)) {
        fact_row(fact.name, fact.value, fact.meaning);
    }
    place_rows(viewer.selected_places());
    divider();
    neighbour_links(viewer, cell);
    divider();
    if (ImGui::Button("Copy record", {ImGui::GetContentRegionAvail().x, 0})) {
        copy_selected_cell(viewer);
    }
    tooltip("Everything about the cell, as JSON (Ctrl+C)");
}

} // namespace

void copy_selected_cell(Viewer& viewer) {
    if (const std::optional<std::string> record = viewer.copy_selected()) {
        ImGui::SetClipboardText(record->c_str());
    }
}

void cell_panel(Viewer& viewer, PanelState& state) {
    const Panel panel("Cell", {1, 0}, 15.5F);
    go_to_box(viewer, state);
    if (const std::optional<Cell> cell = viewer.selected()) {
        inspector(viewer, *cell);
    }
}

} // namespace hexplanet
