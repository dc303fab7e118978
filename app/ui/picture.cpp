#include "ui/picture.hpp"

#include "ui/events.hpp"

namespace hexplanet {

bool Picture::update(const Scene& scene) {
    constexpr double settle_s = 0.15;
    const double start_s = clock_s();
    if (scene != drawn_) {
        drawn_ = scene;
        renderer_.draw(scene, Motion::moving);
        frame_ms_ = 1000 * (clock_s() - start_s);
        if (scene.quality == Quality::fast) {
            refine_at_s_ = clock_s() + settle_s;
        }
        return true;
    }
    if (refine_at_s_ && start_s >= *refine_at_s_) {
        refine_at_s_.reset();
        renderer_.draw(scene, Motion::still);
    }
    return false;
}

std::vector<std::uint8_t> Picture::read_rgb(const Scene& scene,
                                            const std::function<void()>& draw_over) {
    renderer_.draw(scene, Motion::still);
    drawn_ = {};
    return renderer_.read_rgb(draw_over);
}

} // namespace hexplanet
