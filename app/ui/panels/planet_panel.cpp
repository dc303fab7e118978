#include "ui/panels/file_panels.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "viewer/wording.hpp"

#include <cmath>

namespace hexplanet {
namespace {

void preset_row(Viewer& viewer) {
    row("Preset", "The kind of planet. Drop a picture on the window to use it as a coast, heights "
                  "or colours.");
    if (const auto choice =
            drop_down("##preset", planet_name(viewer.settings().recipe), preset_names())) {
        viewer.set_preset(static_cast<Preset>(*choice));
    }
}

void n_row(Viewer& viewer, PanelState& state) {
    row("N", "The parts that each edge of the icosahedron is split into, from 1 to 2048. There "
             "are 10N² + 2 cells. The keys [ and ] step it.");
    auto n = static_cast<float>(viewer.settings().recipe.n);
    if (slider("##n", n, 1, Recipe::max_n, slider_width(), true)) {
        viewer.set_n(static_cast<int>(std::lround(n)));
    }
    if (!state.is_typing_n) {
        state.n_text = std::to_string(viewer.settings().recipe.n);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(value_width_em));
    text_box("##typed n", state.n_text, ImGuiInputTextFlags_AutoSelectAll);
    state.is_typing_n = ImGui::IsItemActive();
    if (ImGui::IsItemDeactivatedAfterEdit()) {
        viewer.type_n(state.n_text);
    }
    tooltip("Type N and press Enter");
}

void seed_row(Viewer& viewer) {
    row("Seed", "Any text. The same seed gives the same planet everywhere.");
    ImGui::SetNextItemWidth(slider_width());
    if (Settings settings = viewer.settings(); text_box("##seed", settings.recipe.seed)) {
        viewer.change(settings);
    }
    ImGui::SameLine();
    if (button("New", em(value_width_em))) {
        viewer.new_seed();
    }
    tooltip("Another planet of the same kind");
}

void layer_row(Viewer& viewer) {
    Settings settings = viewer.settings();
    row("Layer", "What the colours show");
    const std::string layer(settings.look.layer.get().name);
    if (const std::optional<int> choice = drop_down("##layer", layer, shown_layer_names())) {
        settings.look.layer = layer_named(shown_layer_names()[*choice]);
        viewer.change(settings);
    }
}

void status_rows(const Viewer& viewer, const PanelState& state) {
    text(grouped(static_cast<std::int64_t>(viewer.planet().grid.size())) + " cells",
         palette::quiet_text);
    tooltip("Twelve pentagons; the rest are hexagons");
    text_at_right(std::to_string(std::max(1L, std::lround(state.frame_ms))) + " ms a frame",
                  palette::quiet_text);
    tooltip("How long the last moving picture took to reach the screen. Nothing is drawn while "
            "nothing changes.");
}

} // namespace

void planet_panel(Viewer& viewer, Files& files, ImportExport& import_export, PanelState& state) {
    constexpr float hover_panel_em = 4.2F;
    const Panel panel("Planet", {0, 0}, planet_panel_width_em, 0, hover_panel_em);
    heading("Planet");
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x -
                         em(value_width_em));
    file_menu(viewer, files, import_export, em(value_width_em));
    ImGui::SameLine();
    if (button("?", ImGui::GetFrameHeight())) {
        state.shows_help = !state.shows_help;
    }
    tooltip("Controls (F1)");
    ImGui::Spacing();
    preset_row(viewer);
    n_row(viewer, state);
    seed_row(viewer);
    divider();
    layer_row(viewer);
    view_rows(viewer);
    ImGui::Spacing();
    setting_tabs(viewer, state);
    divider();
    status_rows(viewer, state);
}

} // namespace hexplanet
