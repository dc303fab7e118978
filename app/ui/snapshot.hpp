#pragma once

#include "render/frame_times.hpp"
#include "render/view_options.hpp"

#include <hexplanet/world.hpp>

namespace hexplanet {

struct Snapshot {
    /// Top row first, of the size asked for.
    std::vector<std::uint8_t> rgb;
    std::optional<FrameTimes> times;
};

/// The viewer's picture, made without a display, after turning for `frames` frames.
Snapshot take_snapshot(const std::shared_ptr<const World>& world, const ViewOptions& options,
                       int frames = 0);

} // namespace hexplanet
