#include "ui/window/x11.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

#if defined(HEXPLANET_X11) && defined(SDL_VIDEO_DRIVER_X11)

#include <X11/Xresource.h>

#include <limits>
#include <memory>

namespace hexplanet::x11 {
namespace {

struct Link {
    /// Null where the window is not X11's.
    Display* display = nullptr;
    Window window = 0;
};

Link link_of(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    return SDL_GetWindowWMInfo(window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_X11
               ? Link{info.info.x11.display, info.info.x11.window}
               : Link{};
}

/// Xlib's own copy dates from when the display was opened.
std::string current_resources(Display* display) {
    Atom type = 0;
    int bits = 0;
    unsigned long size = 0;
    unsigned long unread = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, RootWindow(display, 0), XA_RESOURCE_MANAGER, 0,
                       std::numeric_limits<int>::max() / 4, False, XA_STRING, &type, &bits, &size,
                       &unread, &bytes);
    const std::unique_ptr<unsigned char, decltype(&XFree)> owner(bytes, XFree);
    return {bytes, bytes + size};
}

int is_wanted(void* /*context*/, SDL_Event* event) {
    if (event->type != SDL_SYSWMEVENT) {
        return 1;
    }
    const XEvent& native = event->syswm.msg->msg.x11.event;
    return int{native.type == PropertyNotify && native.xproperty.atom == XA_RESOURCE_MANAGER};
}

} // namespace

std::optional<double> desktop_dpi(SDL_Window* window) {
    Display* display = link_of(window).display;
    if (display == nullptr) {
        return std::nullopt;
    }
    XrmInitialize();
    XrmDatabase resources = XrmGetStringDatabase(current_resources(display).c_str());
    char* type = nullptr;
    XrmValue value{};
    const bool found = XrmGetResource(resources, "Xft.dpi", "Xft.Dpi", &type, &value) == True;
    const double dpi = found ? SDL_atof(value.addr) : 0;
    XrmDestroyDatabase(resources);
    return dpi > 0 ? std::optional(dpi) : std::nullopt;
}

void watch_desktop_dpi(SDL_Window* window) {
    if (Display* display = link_of(window).display) {
        XSelectInput(display, RootWindow(display, 0), PropertyChangeMask);
        SDL_SetEventFilter(is_wanted, nullptr);
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
}

void set_title(SDL_Window* window, const std::string& title) {
    const Link link = link_of(window);
    if (link.display == nullptr) {
        return;
    }
    for (const char* property : {"WM_NAME", "_NET_WM_NAME"}) {
        XChangeProperty(link.display, link.window, XInternAtom(link.display, property, False),
                        XInternAtom(link.display, "UTF8_STRING", False), 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(title.data()),
                        static_cast<int>(title.size()));
    }
    XFlush(link.display);
}

} // namespace hexplanet::x11

#else

namespace hexplanet::x11 {

std::optional<double> desktop_dpi(SDL_Window* /*window*/) {
    return std::nullopt;
}
void watch_desktop_dpi(SDL_Window* /*window*/) {}
void set_title(SDL_Window* /*window*/, const std::string& /*title*/) {}

} // namespace hexplanet::x11

#endif
