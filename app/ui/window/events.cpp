#include "ui/window/events.hpp"

#include <SDL_timer.h>

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

bool is_press_or_release(const SDL_Event& event) {
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP ||
           event.type == SDL_KEYUP || (event.type == SDL_KEYDOWN && event.key.repeat == 0);
}

} // namespace

double clock_s() {
    return SDL_GetTicks64() / 1000.;
}

std::vector<SDL_Event> wait_for_events(std::optional<double> until_s) {
    const int timeout_ms =
        until_s ? static_cast<int>(std::ceil(1000 * std::max(0., *until_s - clock_s()))) : -1;
    std::vector<SDL_Event> events;
    SDL_Event event;
    // An empty poll can also mean the end of an earlier batch, which a press cut short.
    bool more = SDL_PollEvent(&event) != 0 || SDL_WaitEventTimeout(&event, timeout_ms) != 0;
    while (more) {
        events.push_back(event);
        more = !is_press_or_release(event) && SDL_PollEvent(&event) != 0;
    }
    return events;
}

void wake_event_loop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

} // namespace hexplanet
