#pragma once

#include "mesh/views/camera.hpp"

struct SDL_Window;

namespace hexplanet {

/// Starts SDL's video and owns a window with a current OpenGL 3.3 core context.
class GlWindow {
public:
    enum class Kind { on_screen, offscreen };

    /// An on-screen window is resizable, HiDPI-aware and synchronised to the display; an offscreen
    /// one needs no display. Throws std::runtime_error without a display or OpenGL 3.3.
    GlWindow(Kind kind, SizePx size);
    ~GlWindow();
    GlWindow(const GlWindow&) = delete;
    GlWindow& operator=(const GlWindow&) = delete;

    SDL_Window* window() const { return window_; }
    void* context() const { return context_; }

private:
    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
};

} // namespace hexplanet
