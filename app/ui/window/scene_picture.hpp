#pragma once

#include "render/renderer.hpp"

namespace hexplanet {

/// Keeps a renderer's picture up to date at the least cost: quick frames when the scene has
/// changed, and a fine one when it has stayed the same for a moment.
class ScenePicture {
public:
    explicit ScenePicture(Renderer& renderer) : renderer_(renderer) {}

    /// Returns whether it drew a quick frame. If it throws, it does not try that scene again.
    bool update(const Scene& scene);
    /// When update() is due though the scene stays the same.
    std::optional<double> next_update_s() const { return is_complete_ ? refine_at_s_ : 0; }
    /// The fine picture, top row first, with what `draw_over` adds.
    std::vector<std::uint8_t> read_rgb(const Scene& scene, const std::function<void()>& draw_over);

private:
    Renderer& renderer_;
    Scene drawn_;
    bool is_complete_ = true;
    std::optional<double> refine_at_s_;
};

} // namespace hexplanet
