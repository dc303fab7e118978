#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

namespace hexplanet {
namespace {

const HelpRow before_tools[] = {
    {"Drag, arrow keys", "Turn the globe; a flick coasts"},
    {"Wheel, + and −", "Zoom; the wheel goes towards the pointer"},
    {"Right-drag", "Tilt; with a brush or shape, turn"},
    {"Home", "Put north up; show all of a flat view"},
    {"Hover", "Show a cell's r,s,t and its neighbours"},
    {"Click", "Select a cell"},
    {"Esc", "Clear the selection"},
    {"[ and ]", "N − 1 and N + 1"},
};

const HelpRow after_tools[] = {
    {"Ctrl+Z, Ctrl+Y", "Undo and redo"},  {"Ctrl+S, Ctrl+O", "Save and open"},
    {"Ctrl+G", "Go to a cell"},           {"Ctrl+C", "Copy the selected cell's record"},
    {"Drop a file", "Open or import it"}, {"F12", "Save a screenshot"},
    {"F1", "Show or hide this table"},
};

void help_rows(std::span<const HelpRow> rows) {
    for (const auto& [input, effect] : rows) {
        text(input, palette::accent);
        ImGui::SameLine(em(9.5F));
        text(effect);
    }
}

} // namespace

void help_panel(const Toolbox& tools, PanelState& state) {
    if (!state.shows_help) {
        return;
    }
    const Panel panel("Help", {0.5F, 0.5F}, 0);
    heading("Controls");
    ImGui::Spacing();
    help_rows(before_tools);
    help_rows(tools.help());
    help_rows(after_tools);
    ImGui::Spacing();
    if (button("Close", em(5))) {
        state.shows_help = false;
    }
}

} // namespace hexplanet
