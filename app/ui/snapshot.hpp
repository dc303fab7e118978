#pragma once

#include "render/frame_times.hpp"
#include "render/view_options.hpp"

namespace hexplanet {

struct Snapshot {
    /// Top row first, of the size asked for.
    std::vector<std::uint8_t> rgb;
    std::optional<FrameTimes> times;
};

/// The viewer's picture, made without a display, after turning for `frames` frames.
Snapshot take_snapshot(std::shared_ptr<const Planet> planet, const ViewOptions& options,
                       int frames = 0);

} // namespace hexplanet
