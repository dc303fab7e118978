// What SDL leaves undone on X11. On any other system these do nothing.
#pragma once

#include <optional>
#include <string>

struct SDL_Window;

namespace hexplanet::x11 {

/// The desktop's Xft.dpi as it is now, if it has one.
std::optional<double> desktop_dpi(SDL_Window* window);

/// From now on an SDL_SYSWMEVENT comes when desktop_dpi() may have changed, and only then. Drops
/// the events that are waiting.
void watch_desktop_dpi(SDL_Window* window);

/// SDL passes a title through the C library's locale, and keeps the old one if a character is
/// lacking there. This hands over the UTF-8 as it is.
void set_title(SDL_Window* window, const std::string& title);

} // namespace hexplanet::x11
