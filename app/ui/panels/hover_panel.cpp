#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "viewer/wording.hpp"

namespace hexplanet {

void hover_panel(Viewer& viewer) {
    const std::optional<Cell> cell = viewer.selection().hovered();
    if (!cell) {
        return;
    }
    const Planet& planet = viewer.planet();
    const Panel panel("Hover", {0, 1}, planet_panel_width_em, ImGuiWindowFlags_NoInputs);
    text("r,s,t", palette::quiet_text);
    ImGui::SameLine();
    text(coords_text(planet.grid, *cell));
    text_at_right(height_text(planet, *cell));
    text(place_text(planet.grid, *cell), palette::quiet_text);
}

} // namespace hexplanet
