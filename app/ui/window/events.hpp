#pragma once

#include <SDL_events.h>

#include <optional>
#include <vector>

namespace hexplanet {

/// The clock that events are stamped by.
double clock_s();

/// Sleeps until an event comes or the time is `until_s`, then takes a frame's worth of events.
/// That ends at the first press or release, so that even a slow frame misses none.
std::vector<SDL_Event> wait_for_events(std::optional<double> until_s);

/// Ends the wait, from any thread.
void wake_event_loop();

} // namespace hexplanet
