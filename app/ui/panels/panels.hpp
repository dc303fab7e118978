#pragma once

#include "ui/panels/tile_palette.hpp"
#include "viewer/viewer.hpp"

#include <imgui.h>

#include <string>

namespace hexplanet {

inline constexpr float planet_panel_width_em = 16.5F;

class Annotations;
class Files;
class ImportExport;

/// What the panels remember between frames.
struct PanelState {
    bool shows_help = false;
    bool focuses_go_to = false;
    bool wants_screenshot = false;
    std::string go_to_text;
    /// What is in the box for N, which counts only once it is entered.
    std::string n_text;
    bool is_typing_n = false;
    /// Which group of the planet panel's settings is in front.
    int settings_tab = 0;
    TilePalette tiles;
    double frame_ms = 0;
};

void planet_panel(Viewer& viewer, Files& files, ImportExport& import_export, PanelState& state);
/// The go-to box, and below it the selected cell.
void cell_panel(Viewer& viewer, PanelState& state);
/// The tools, undo and redo, and the options of the tool in use.
void toolbar(Viewer& viewer, PanelState& state);
/// The planet panel's choice of view, and that view's options.
void view_rows(Viewer& viewer);
/// The planet panel's tabs, and the settings of the one in front.
void setting_tabs(Viewer& viewer, PanelState& state);
void construction_panel(Viewer& viewer);
void legend_panel(Viewer& viewer);
void hover_panel(Viewer& viewer);
void message_panel(Viewer& viewer);
void help_panel(const Toolbox& tools, PanelState& state);

/// Annotates the scene, and rings the marked cells that are too small to see.
void cell_overlay(Viewer& viewer, const ToolOverlay& overlay, Annotations& annotations);
/// Draws the tools' path and pawns.
void route_overlay(const Scene& scene, const ToolOverlay& overlay);
/// Draws the tools' traces, and their words beside the pointer.
void trace_overlay(const Scene& scene, const ToolOverlay& overlay);
/// Where the pointer is in the picture.
std::optional<glm::dvec2> pointer_pixel(const Scene& scene);

void copy_selected_cell(Viewer& viewer);

} // namespace hexplanet
