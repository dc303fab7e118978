// Tells the window's tests where the controls are. It does nothing unless the environment variable
// HEXPLANET_CONTROLS names a file. That gets a line for each control in sight, in the window's
// units: "LEFT TOP RIGHT BOTTOM GROUP/NAME".
#pragma once

#include <string_view>

namespace hexplanet {

/// The controls that follow belong to this panel or dialog.
void name_group(std::string_view name);
/// Names the previous item. The "##" that hides a label is left out.
void name_control(std::string_view name);
/// Call after each frame. While controls are still finding their places, none is listed.
void publish_controls(bool is_last_frame);

} // namespace hexplanet
