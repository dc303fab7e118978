#pragma once

#include <hexplanet/colour.hpp>

#include <imgui.h>

namespace hexplanet {

namespace palette {
inline constexpr Colour panel{19, 23, 31};
inline constexpr Colour popup{25, 30, 40};
inline constexpr Colour field{35, 41, 54};
inline constexpr Colour field_hovered{46, 54, 70};
inline constexpr Colour field_active{54, 64, 84};
inline constexpr Colour text{228, 232, 240};
inline constexpr Colour quiet_text{143, 153, 172};
inline constexpr Colour accent{112, 178, 240};
inline constexpr Colour error{255, 138, 128};
} // namespace palette

/// At a scale of 1.
inline constexpr float font_px = 16;

ImVec4 tint(Colour colour, float opacity = 1);
/// The same, as draw lists take it.
ImU32 ink(Colour colour, float opacity = 1);

/// Sets the colours, sizes and fonts of ImGui's context, in place of any that it had.
void apply_theme(float scale, float pixels_per_unit);

ImFont* heading_font();

/// A length in heights of the current font, so that layouts scale with the display.
inline float em(float count) {
    return count * ImGui::GetFontSize();
}

} // namespace hexplanet
