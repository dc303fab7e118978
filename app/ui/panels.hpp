#pragma once

#include "mesh/picking.hpp"
#include "viewer/viewer.hpp"

#include <imgui.h>

#include <string>

namespace hexplanet {

class Files;

/// What the panels remember between frames.
struct PanelState {
    bool shows_help = false;
    bool focuses_go_to = false;
    std::string go_to_text;
    /// What is in the box for N, which counts only once it is entered.
    std::string n_text;
    bool is_typing_n = false;
    double frame_ms = 0;
    /// The cells of the last picture that have room for their coordinates.
    std::vector<VisibleCell> labelled;
};

void planet_panel(Viewer& viewer, Files& files, PanelState& state);
/// The go-to box, and below it the selected cell.
void cell_panel(Viewer& viewer, PanelState& state);
/// The tools, undo and redo, and the options of the tool in use.
void toolbar(Viewer& viewer);
void legend_panel(const Legend& legend);
void hover_panel(const Viewer& viewer);
void message_panel(Viewer& viewer);
void help_panel(PanelState& state);

/// Writes coordinates on large cells, and rings the marked cells that are too small to see.
void cell_overlay(const Viewer& viewer, const PanelState& state);
/// Draws the measured line or the route, and the unit.
void route_overlay(const Viewer& viewer);
/// From the picture's pixels to the window's units.
ImVec2 to_window(const Scene& scene, glm::dvec2 pixel);
/// How wide a cell must be, in the picture's pixels, to hold its coordinates.
double label_width_px(const Scene& scene);

void copy_selected_cell(Viewer& viewer);

} // namespace hexplanet
