#pragma once

#include "viewer/files/import_export.hpp"

namespace hexplanet {

/// The File button, with its menu.
void file_menu(Viewer& viewer, Files& files, ImportExport& import_export, float button_width);

/// The question or the browser that is open, over everything else and taking all input.
void dialog_panel(Dialogs& dialogs);
/// The contents of that panel while it is a browser.
void file_browser(Dialogs& dialogs);

/// A row of buttons at the right of a dialog. Returns the one pressed; Esc presses the last.
std::optional<int> dialog_buttons(std::span<const std::string> labels, int highlighted);

/// Where preferences and autosaves live; empty if the system offers no such place.
std::filesystem::path preference_folder();

} // namespace hexplanet
