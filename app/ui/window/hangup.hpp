#pragma once

#include <thread>

namespace hexplanet {

/// While it lives, SIGHUP comes as an SDL_APP_TERMINATING event, as SIGTERM comes as SDL_QUIT. A
/// program that was started with SIGHUP ignored, as by nohup, goes on ignoring it. Have only one.
class HangupWatch {
public:
    HangupWatch();
    ~HangupWatch();
    HangupWatch(const HangupWatch&) = delete;
    HangupWatch& operator=(const HangupWatch&) = delete;

private:
    /// A signal's handler may not push an event itself.
    std::thread relay_;
};

} // namespace hexplanet
