// How the window fits in with the desktop around it.
#pragma once

#include <SDL_events.h>

#include <string>

namespace hexplanet {

struct DisplayScale {
    /// How much larger than usual to draw, in the window's units.
    float magnification = 1;
    /// More than 1 where the system scales windows itself.
    float pixels_per_unit = 1;

    float density() const { return magnification * pixels_per_unit; }
    friend bool operator==(DisplayScale, DisplayScale) = default;
};

/// Where the system does not scale windows, it is the first that is known of GDK_SCALE, the
/// desktop's setting, and the density of the monitor that the window is on.
DisplayScale display_scale(SDL_Window* window);

/// Makes sure that an event comes whenever display_scale() changes. Call it before any is awaited.
void watch_display_scale(SDL_Window* window);
bool may_change_display_scale(const SDL_Event& event);

/// Multiplies the window's size, as far as its monitor allows, unless it is maximised.
void magnify_window(SDL_Window* window, float factor);

/// Shows any text in any locale. Bytes that are not UTF-8, as a file's name may hold, are left out.
void set_title(SDL_Window* window, const std::string& title);

} // namespace hexplanet
