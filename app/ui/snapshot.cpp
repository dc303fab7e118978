#include "ui/snapshot.hpp"

#include "render/renderer.hpp"
#include "ui/overlays/annotations.hpp"
#include "ui/window/gui.hpp"

namespace hexplanet {

Snapshot take_snapshot(const std::shared_ptr<const World>& world, const ViewOptions& options,
                       int frames) {
    const GlWindow window(GlWindow::Kind::offscreen, {16, 16});
    Renderer renderer;
    Progress progress;
    const std::shared_ptr<const Planet> planet(world, &world->planet());
    Scene scene = make_scene(std::make_shared<Surface>(planet, options.look, progress), options,
                             renderer.default_quality());
    scene.places = world->places();
    Snapshot snapshot;
    if (frames > 0) {
        snapshot.times = time_frames(renderer, scene, frames);
    }
    renderer.draw(scene, Motion::still);
    snapshot.rgb = renderer.read_rgb([&] {
        if (Annotations::has_any_for_picture(scene)) {
            const float scale = std::max(1.F, static_cast<float>(scene.size.height) / 1000);
            Gui(window, {.magnification = scale}).draw_alone(scene.size, [&] {
                Annotations().draw(scene, Annotations::Use::picture);
            });
        }
    });
    return snapshot;
}

} // namespace hexplanet
