// The commands that draw a planet.
#pragma once

#include "cli/options/output_guard.hpp"

namespace hexplanet {

void viewer_command(const Options& options);

struct RenderRequest {
    static constexpr int max_frames = 100'000;

    Output output;
    /// How many frames to time.
    std::optional<int> frames;
};
void render_command(Options& options, const RenderRequest& request);

} // namespace hexplanet
