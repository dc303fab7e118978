#include "ui/panels/file_panels.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "viewer/wording.hpp"
#include "world/planet/traits.hpp"

#include <cmath>

namespace hexplanet {
namespace {

void preset_row(Viewer& viewer) {
    row("Preset",
        "The kind of planet. Drop a heightmap image or a tile set on the window to use it.");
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

void trait_rows(Recipe& recipe) {
    Traits traits = traits_of(recipe);
    for (const Knob& knob : knobs()) {
        if (knob.shapes_land && (has_measured_heights(recipe) || recipe.preset == Preset::blank)) {
            continue;
        }
        std::string name(knob.name);
        std::ranges::replace(name, '-', ' ');
        name[0] = static_cast<char>(std::toupper(name[0]));
        row(name.c_str(), std::string(knob.meaning).c_str());
        if (number_slider(name.c_str(), traits.*knob.trait, knob.least, knob.most)) {
            recipe.*knob.setting = traits.*knob.trait;
        }
    }
    if (traits.regions > 0) {
        row("Regions", "The number of territories, each with a theme of its own");
        if (double count = traits.regions;
            number_slider("##regions", count, 1, Recipe::max_regions)) {
            recipe.regions = static_cast<int>(count);
        }
    }
}

void look_rows(Viewer& viewer) {
    Settings settings = viewer.settings();
    row("Layer", "What the colours show");
    const std::string layer(settings.look.layer.get().name);
    if (const std::optional<int> choice = drop_down("##layer", layer, shown_layer_names())) {
        settings.look.layer = layer_named(shown_layer_names()[*choice]);
    }
    row("Relief", "How tall heights are drawn: the share of the radius that 10 000 m takes.");
    percent_slider("##relief", settings.relief.share, Relief::max_share / 2);
    row("Heights", "Terraces round heights up to steps in the picture. The data stays exact.");
    if (int exact = settings.look.terraces ? 0 : 1;
        segments(std::array<std::string_view, 2>{"terraces", "exact"}, exact)) {
        settings.look.terraces = exact == 0;
    }
    row("Sun from", "Where the light comes from, clockwise from the top of the window");
    number_slider("##bearing", settings.sun.bearing_deg, 0, 360, "°");
    row("Sun height", "How high the sun stands over the middle of the window");
    number_slider("##height", settings.sun.height_deg, -30, 90, "°");
    if (settings != viewer.settings()) {
        viewer.change(settings);
    }
}

void quality_row(Viewer& viewer) {
    row("Quality", "Full smooths every frame and has finer props and textures. Without a graphics "
                   "card it is about three times as slow.");
    if (int quality = static_cast<int>(viewer.scene().quality); segments(quality_names, quality)) {
        viewer.set_quality(static_cast<Quality>(quality));
    }
}

void setting_rows(Viewer& viewer) {
    Settings settings = viewer.settings();
    row("Layout", "Where the centres lie. Even gives hexagons of nearly equal area; classic is "
                  "the plain projection. Ids and neighbours are the same in both.");
    if (int layout = static_cast<int>(settings.recipe.layout); segments(layout_names(), layout)) {
        settings.recipe.layout = static_cast<Layout>(layout);
    }
    row("Seed", "Any text. The same seed gives the same planet everywhere.");
    ImGui::SetNextItemWidth(slider_width());
    text_box("##seed", settings.recipe.seed);
    ImGui::SameLine();
    const bool wants_new_seed = button("New", em(value_width_em));
    tooltip("Another planet of the same kind");
    row("Sea level", "The share of cells under the sea. Choose the preset again for its own.");
    if (double ocean = viewer.document().ocean(); percent_slider("##ocean", ocean, 1)) {
        settings.recipe.ocean = ocean;
    }
    trait_rows(settings.recipe);
    if (settings != viewer.settings()) {
        viewer.change(settings);
    }
    if (wants_new_seed) {
        viewer.new_seed();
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
    setting_rows(viewer);
    divider();
    view_rows(viewer);
    look_rows(viewer);
    quality_row(viewer);
    divider();
    status_rows(viewer, state);
}

} // namespace hexplanet
