#include "ui/window/hangup.hpp"

#include <SDL_events.h>

#include <csignal>

#ifdef SIGHUP

#include <cerrno>

#include <unistd.h>

namespace hexplanet {
namespace {

int pipe_ends[2];

void note_hangup(int /*signal*/) {
    const int earlier = errno;
    [[maybe_unused]] const auto written = write(pipe_ends[1], "!", 1);
    errno = earlier;
}

/// Returns when the pipe is closed.
void relay_hangups() {
    char note = 0;
    for (ssize_t count = 0; (count = read(pipe_ends[0], &note, 1)) != 0;) {
        if (count > 0) {
            SDL_Event event{};
            event.type = SDL_APP_TERMINATING;
            SDL_PushEvent(&event);
        }
    }
}

} // namespace

HangupWatch::HangupWatch() {
    struct sigaction action {};
    sigaction(SIGHUP, nullptr, &action);
    if (action.sa_handler != SIG_IGN && pipe(pipe_ends) == 0) {
        relay_ = std::thread(relay_hangups);
        action.sa_handler = note_hangup;
        action.sa_flags = SA_RESTART;
        sigaction(SIGHUP, &action, nullptr);
    }
}

HangupWatch::~HangupWatch() {
    if (relay_.joinable()) {
        // The program is ending, and a late hangup must not spoil its status.
        std::signal(SIGHUP, SIG_IGN);
        close(pipe_ends[1]);
        relay_.join();
        close(pipe_ends[0]);
    }
}

} // namespace hexplanet

#else

hexplanet::HangupWatch::HangupWatch() = default;
hexplanet::HangupWatch::~HangupWatch() = default;

#endif
