#pragma once

#include "render/view_options.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace hexplanet {

class Renderer;

struct FrameTimes {
    double median_ms = 0;
    double worst_ms = 0;
    /// In the last frame.
    std::size_t triangles = 0;
};

/// Turns the globe 1° a frame, as a drag would, and waits for each frame. The scene is drawn
/// once beforehand, untimed, and is left as the last frame saw it.
FrameTimes time_frames(Renderer& renderer, Scene& scene, int frames);

struct Snapshot {
    /// Top row first, of the size asked for.
    std::vector<std::uint8_t> rgb;
    std::optional<FrameTimes> times;
};

/// The viewer's picture, made without a display, after turning for `frames` frames.
Snapshot take_snapshot(std::shared_ptr<const Planet> planet, const ViewOptions& options,
                       int frames = 0);

} // namespace hexplanet
