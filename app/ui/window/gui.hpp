#pragma once

#include "render/gl/gl_window.hpp"
#include "ui/window/desktop.hpp"

#include <SDL_events.h>

#include <functional>
#include <span>

namespace hexplanet {

/// Owns Dear ImGui and its link to a window.
class Gui {
public:
    Gui(const GlWindow& window, DisplayScale scale);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Between frames: makes the fonts and sizes again.
    void rescale(DisplayScale scale);
    void begin_frame(std::span<const SDL_Event> events);
    void end_frame();
    /// Between frames: shows what `draw` draws, and no panel, on the bound picture.
    void draw_alone(SizePx size, const std::function<void()>& draw);

    /// Whether the pointer is over a panel or dragging from one.
    bool has_pointer() const;
    bool has_keyboard() const;
    /// Or a menu.
    bool has_open_list() const;
    /// Whether the slider or box that was in use in the last frame still is.
    bool holds_a_control() const;

private:
    void replay_input(std::span<const SDL_Event> events);

    SDL_Window* window_;
    glm::vec2 pointer_{-1e6F};
    Uint32 buttons_ = 0;
    Uint16 modifiers_ = 0;
};

} // namespace hexplanet
