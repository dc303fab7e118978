#pragma once

#include "render/renderer.hpp"

namespace hexplanet {

/// Keeps a renderer's picture up to date at the least cost: a quick frame when the scene has
/// changed, and a fine one when it has stayed the same for a moment.
class Picture {
public:
    explicit Picture(Renderer& renderer) : renderer_(renderer) {}

    /// Returns whether the scene had changed.
    bool update(const Scene& scene);
    /// When update() is due though the scene stays the same.
    std::optional<double> refine_at_s() const { return refine_at_s_; }
    /// The fine picture, top row first, with what `draw_over` adds.
    std::vector<std::uint8_t> read_rgb(const Scene& scene, const std::function<void()>& draw_over);
    /// What the last quick frame took.
    double frame_ms() const { return frame_ms_; }

private:
    Renderer& renderer_;
    Scene drawn_;
    std::optional<double> refine_at_s_;
    double frame_ms_ = 0;
};

} // namespace hexplanet
