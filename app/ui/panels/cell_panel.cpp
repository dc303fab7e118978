#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "viewer/wording.hpp"

#include <utility>

namespace hexplanet {
namespace {

void go_to_box(Viewer& viewer, PanelState& state) {
    if (std::exchange(state.focuses_go_to, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (text_box("##go to", state.go_to_text,
                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll,
                 "Go to r,s,t, id or @lat,lon")) {
        viewer.selection().go_to(state.go_to_text);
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
        if (button(coords_text(grid, next), width)) {
            viewer.selection().select(next);
            viewer.navigator().centre_on(next);
        }
    }
    ImGui::PopStyleColor();
}

void property_rows(const PlaceFacts& place) {
    if (!ImGui::BeginTable("properties", 2)) {
        return;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, em(5));
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
    ImGui::PushTextWrapPos();
    for (const auto& [name, value] : place.properties) {
        ImGui::TableNextColumn();
        text(name, palette::quiet_text);
        ImGui::TableNextColumn();
        text(value);
    }
    ImGui::PopTextWrapPos();
    ImGui::EndTable();
}

void place_rows(const Viewer& viewer, const std::vector<std::size_t>& rows) {
    constexpr std::ptrdiff_t most_places = 4;
    if (!rows.empty()) {
        divider();
    }
    for (std::ptrdiff_t k = 0; k < std::min(std::ssize(rows), most_places); ++k) {
        const PlaceFacts place = facts_about(*viewer.scene().places, rows[k]);
        ImGui::PushID(static_cast<int>(k));
        ImGui::PushTextWrapPos();
        text(place.label, selection_colour);
        ImGui::PopTextWrapPos();
        tooltip("A place from the imported table");
        if (!place.properties.empty()) {
            property_rows(place);
        }
        ImGui::PopID();
    }
    if (std::ssize(rows) > most_places) {
        text("and " + grouped(std::ssize(rows) - most_places) + " more", palette::quiet_text);
    }
}

void inspector(Viewer& viewer, Cell cell, const std::vector<std::size_t>& places) {
    const Grid& grid = viewer.planet().grid;
    ImGui::Spacing();
    heading(coords_text(grid, cell));
    tooltip("Column r, row s and sheet t");
    text_at_right(grid.is_pentagon(cell) ? "pentagon" : "hexagon", selection_colour);
    for (const Fact& fact : facts_about(viewer.planet(), cell)) {
        fact_row(fact.name, fact.value, fact.meaning);
    }
    place_rows(viewer, places);
    divider();
    neighbour_links(viewer, cell);
    divider();
    if (button("Copy record", ImGui::GetContentRegionAvail().x)) {
        copy_selected_cell(viewer);
    }
    tooltip("Everything about the cell, as JSON (Ctrl+C)");
}

} // namespace

void copy_selected_cell(Viewer& viewer) {
    if (const std::optional<std::string> record = viewer.selection().copy()) {
        ImGui::SetClipboardText(record->c_str());
    }
}

void cell_panel(Viewer& viewer, PanelState& state) {
    const std::optional<Cell> cell = viewer.selection().selected();
    const std::vector<std::size_t> places = viewer.selection().places();
    // Places can make it long. It then scrolls above the legend, if the window has room for both.
    const bool spares_legend = !places.empty() && ImGui::GetIO().DisplaySize.y > em(40);
    const Panel panel("Cell", {1, 0}, 15.5F, 0, spares_legend ? 11.5F : 0);
    go_to_box(viewer, state);
    if (cell) {
        inspector(viewer, *cell, places);
    }
}

} // namespace hexplanet
