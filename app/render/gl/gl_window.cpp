#include "render/gl/gl_window.hpp"

#include <SDL.h>
#include <glad/gl.h>

#include <stdexcept>
#include <string>

namespace hexplanet {
namespace {

void start_video(GlWindow::Kind kind) {
    const bool on_screen = kind == GlWindow::Kind::on_screen;
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Left to look for a display, SDL has Wayland's library print a complaint of its own.
    if (on_screen && SDL_getenv("XDG_RUNTIME_DIR") == nullptr &&
        SDL_getenv("WAYLAND_DISPLAY") == nullptr &&
        std::string_view(SDL_GetPlatform()) == "Linux") {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11");
    }
    if (!on_screen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    // Without a display SDL settles for a driver that shows nothing.
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (on_screen && (!started || driver == "offscreen" || driver == "dummy")) {
        throw std::runtime_error("there is no display to open a window on; set DISPLAY, or make a "
                                 "picture with `hexplanet render -o FILE.png`");
    }
}

} // namespace

GlWindow::GlWindow(Kind kind, SizePx size) {
    try {
        start_video(kind);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
        for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
            SDL_GL_SetAttribute(channel, 8);
        }
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        const Uint32 flags = kind == Kind::on_screen
                                 ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI
                                 : SDL_WINDOW_HIDDEN;
        window_ = SDL_CreateWindow("hexplanet", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   size.width, size.height, SDL_WINDOW_OPENGL | flags);
        context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
        if (context_ == nullptr || gladLoadGL(reinterpret_cast<GLADloadfunc>(
                                       SDL_GL_GetProcAddress)) < GLAD_MAKE_VERSION(3, 3)) {
            throw std::runtime_error(std::string("OpenGL 3.3 is not available (") + SDL_GetError() +
                                     "); update the graphics driver, or install Mesa "
                                     "(libgl1-mesa-dri and libegl1)");
        }
        SDL_GL_SetSwapInterval(kind == Kind::on_screen ? 1 : 0);
    } catch (...) {
        close();
        throw;
    }
}

GlWindow::~GlWindow() {
    close();
}

void GlWindow::close() {
    if (context_ != nullptr) {
        SDL_GL_DeleteContext(context_);
    }
    if (window_ != nullptr) {
        SDL_DestroyWindow(window_);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

} // namespace hexplanet
