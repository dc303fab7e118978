#include "ui/window/desktop.hpp"

#include "ui/window/x11.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace hexplanet {
namespace {

float pixels_per_unit(SDL_Window* window) {
    int units = 0;
    int pixels = 0;
    SDL_GetWindowSize(window, &units, nullptr);
    SDL_GL_GetDrawableSize(window, &pixels, nullptr);
    // At a fractional scale the ratio wavers with the window's size, and must not rebuild the
    // fonts.
    constexpr float steps = 40;
    return units > 0 && pixels > units ? std::round(steps * pixels / units) / steps : 1;
}

float magnification(SDL_Window* window) {
    constexpr float usual_dpi = 96;
    if (const char* asked = SDL_getenv("GDK_SCALE")) {
        return std::clamp(static_cast<float>(SDL_atof(asked)), 1.F, 4.F);
    }
    if (const std::optional<double> dpi = x11::desktop_dpi(window)) {
        return std::clamp(static_cast<float>(*dpi) / usual_dpi, 1.F, 4.F);
    }
    float dpi = usual_dpi;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, &dpi, nullptr);
    return std::clamp(std::floor(4 * dpi / usual_dpi + 0.1F) / 4, 1.F, 3.F);
}

} // namespace

DisplayScale display_scale(SDL_Window* window) {
    const float system_scale = pixels_per_unit(window);
    return {system_scale > 1 ? 1 : magnification(window), system_scale};
}

void watch_display_scale(SDL_Window* window) {
    x11::watch_desktop_dpi(window);
}

bool may_change_display_scale(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT || event.type == SDL_DISPLAYEVENT ||
           event.type == SDL_SYSWMEVENT;
}

void magnify_window(SDL_Window* window, float factor) {
    SDL_Rect screen{};
    if ((SDL_GetWindowFlags(window) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN)) != 0 ||
        SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &screen) != 0) {
        return;
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    width = std::min(static_cast<int>(std::lround(width * factor)), screen.w);
    height = std::min(static_cast<int>(std::lround(height * factor)), screen.h);
    SDL_SetWindowSize(window, width, height);
    SDL_SetWindowPosition(window, screen.x + (screen.w - width) / 2,
                          screen.y + (screen.h - height) / 2);
}

void set_title(SDL_Window* window, const std::string& title) {
    const std::unique_ptr<char, decltype(&SDL_free)> valid(
        SDL_iconv_string("UTF-8", "UTF-8", title.c_str(), title.size() + 1), SDL_free);
    if (valid) {
        SDL_SetWindowTitle(window, valid.get());
        x11::set_title(window, valid.get());
    }
}

} // namespace hexplanet
