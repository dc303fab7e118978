#pragma once

#include "mesh/views/scene.hpp"

namespace hexplanet {

class Renderer;

struct FrameTimes {
    double median_ms = 0;
    double worst_ms = 0;
    /// In the last frame.
    std::size_t triangles = 0;
};

/// Draws moving frames until one is complete, waits for it, and returns its number of triangles.
std::size_t draw_whole(Renderer& renderer, const Scene& scene);

/// Turns the globe 1° a frame, or slides a flat view as far, and waits for each. The scene is drawn
/// once beforehand, untimed, and is left as the last frame saw it.
FrameTimes time_frames(Renderer& renderer, Scene& scene, int frames);

} // namespace hexplanet
