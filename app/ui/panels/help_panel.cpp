#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>

namespace hexplanet {
namespace {

struct Control {
    const char* input;
    const char* effect;
};

constexpr std::array controls{
    Control{"Drag, arrow keys", "Turn the globe; a flick coasts"},
    Control{"Wheel, + and −", "Zoom; the wheel goes towards the pointer"},
    Control{"Right-drag", "Tilt; with the brush, turn"},
    Control{"Home", "Put north up; show all of a flat view"},
    Control{"Hover", "Show a cell's r,s,t and its neighbours"},
    Control{"Click", "Select a cell"},
    Control{"Esc", "Clear the selection"},
    Control{"[ and ]", "N − 1 and N + 1"},
    Control{"1, 2, 3, 4", "Inspect, measure, route, brush"},
    Control{"Right-click", "With the route tool, drop or remove an obstacle"},
    Control{"Ctrl+Z, Ctrl+Y", "Undo and redo"},
    Control{"Ctrl+S, Ctrl+O", "Save and open"},
    Control{"Ctrl+G", "Go to a cell"},
    Control{"Ctrl+C", "Copy the selected cell's record"},
    Control{"Drop a file", "Open or import it"},
    Control{"F12", "Save a screenshot"},
    Control{"F1", "Show or hide this table"},
};

} // namespace

void help_panel(PanelState& state) {
    if (!state.shows_help) {
        return;
    }
    const Panel panel("Help", {0.5F, 0.5F}, 0);
    heading("Controls");
    ImGui::Spacing();
    for (const Control& control : controls) {
        text(control.input, palette::accent);
        ImGui::SameLine(em(9.5F));
        text(control.effect);
    }
    divider();
    if (ImGui::Button("Close", {em(5), 0})) {
        state.shows_help = false;
    }
}

} // namespace hexplanet
