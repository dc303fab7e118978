#pragma once

#include "ui/widgets/thumbnail_texture.hpp"
#include "viewer/files/import_export.hpp"

namespace hexplanet {

/// The File button, with its menu.
void file_menu(Viewer& viewer, Files& files, ImportExport& import_export, float button_width);

/// The Import menu's settings for the pictures that the planet has.
void imported_picture_rows(Viewer& viewer);
/// These two are in the picture dialog as well. The first returns whether the bounds changed.
bool bounds_rows(Bounds& bounds);
void invert_row(bool& inverts_coast);

struct PictureTextures {
    ThumbnailTexture source;
    ThumbnailTexture preview;
};

/// The question, the browser or the picture that is open, over everything else and taking all
/// input.
void dialog_panel(Dialogs& dialogs, PictureDialog& pictures, PictureTextures& textures);
/// The contents of that panel while it is a browser.
void file_browser(Dialogs& dialogs);
/// Its contents, and its width, while it shows a picture.
void picture_panel(PictureDialog& dialog, PictureTextures& textures);
float picture_panel_width(const PictureDialog& dialog);

/// A row of buttons at the right of a dialog. Returns the one pressed; Esc presses the last.
std::optional<int> dialog_buttons(std::span<const std::string> labels, int highlighted,
                                  bool offers_first = true);

/// Where preferences and autosaves live; empty if the system offers no such place.
std::filesystem::path preference_folder();

} // namespace hexplanet
