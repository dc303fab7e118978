#include "ui/window/scene_picture.hpp"

#include "ui/window/events.hpp"

#include <utility>

namespace hexplanet {

bool ScenePicture::update(const Scene& scene) {
    constexpr double settle_s = 0.15;
    const bool was_complete = std::exchange(is_complete_, true);
    if (scene != drawn_ || !was_complete) {
        drawn_ = scene;
        refine_at_s_.reset();
        is_complete_ = renderer_.draw(scene, Motion::moving).is_complete;
        if (scene.quality == Quality::fast) {
            refine_at_s_ = clock_s() + settle_s;
        }
        return true;
    }
    if (refine_at_s_ && clock_s() >= *refine_at_s_) {
        refine_at_s_.reset();
        renderer_.draw(scene, Motion::still);
    }
    return false;
}

std::vector<std::uint8_t> ScenePicture::read_rgb(const Scene& scene,
                                                 const std::function<void()>& draw_over) {
    drawn_ = {};
    renderer_.draw(scene, Motion::still);
    return renderer_.read_rgb(draw_over);
}

} // namespace hexplanet
