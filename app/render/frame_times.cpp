#include "render/frame_times.hpp"

#include "mesh/rigs/camera_rig.hpp"
#include "render/renderer.hpp"

#include <chrono>

namespace hexplanet {

std::size_t draw_whole(Renderer& renderer, const Scene& scene) {
    FrameCost cost;
    do {
        cost = renderer.draw(scene, Motion::moving);
    } while (!cost.is_complete);
    renderer.wait();
    return cost.triangles;
}

FrameTimes time_frames(Renderer& renderer, Scene& scene, int frames) {
    using Clock = std::chrono::steady_clock;
    const double distance_radii = scene.camera.distance_radii;
    FrameTimes times;
    std::vector<double> frame_ms;
    draw_whole(renderer, scene);
    for (int frame = 0; frame < frames; ++frame) {
        const Clock::time_point start = Clock::now();
        const glm::dvec3 north = inverse(scene.camera.orientation) * glm::dvec3(0, 1, 0);
        scene.camera = rig_of(scene).panned(scene.camera, north, glm::radians(1.));
        scene.camera.distance_radii = distance_radii;
        scene.camera = above_ground(scene);
        times.triangles = draw_whole(renderer, scene);
        frame_ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(frame_ms);
    times.median_ms = frame_ms.at(frame_ms.size() / 2);
    times.worst_ms = frame_ms.back();
    return times;
}

} // namespace hexplanet
