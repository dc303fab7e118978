// Frame times at 1280×720, the wait after a change of N, and the memory of the largest planet.

#include "render/frame_times.hpp"
#include "render/gl_window.hpp"
#include "render/renderer.hpp"
#include "render/view_options.hpp"

#include <fmt/core.h>

#include <sys/resource.h>

#include <chrono>

namespace hexplanet {
namespace {

constexpr int frames = 31;

struct Built {
    Scene scene;
    double wait_ms = 0;
};

Built first_picture(Renderer& renderer, int n) {
    const auto start = std::chrono::steady_clock::now();
    Recipe recipe;
    recipe.n = n;
    Progress progress;
    const auto surface =
        std::make_shared<Surface>(std::make_shared<Planet>(generate(recipe)), Look{}, progress);
    const Scene scene = make_scene(surface, {}, renderer.default_prism_px());
    renderer.draw(scene, Motion::moving);
    const std::chrono::duration<double, std::milli> wait = std::chrono::steady_clock::now() - start;
    return {scene, wait.count()};
}

/// Frames from where the nearest cells are this wide, or from the scene's own distance if nearer.
FrameTimes frames_with_cells_of(Renderer& renderer, Scene scene, double cell_px) {
    const double altitude = Lens(scene.camera, scene.size).focal_px() *
                            scene.surface->grid().cell_width_rad() / cell_px;
    scene.camera.distance_radii =
        std::min(scene.camera.distance_radii, scene.camera.pivot_radii + altitude);
    scene.camera = above_ground(scene);
    return time_frames(renderer, scene, frames);
}

void run() {
    const GlWindow window(GlWindow::Kind::offscreen, {16, 16});
    Renderer renderer;
    first_picture(renderer, 31); // The driver compiles shaders on their first use.
    first_picture(renderer, 200);

    // Just over the threshold is the dearest view: the window is full of the smallest prisms.
    const double cell_widths_px[] = {1e-3, 4, 1.15 * renderer.default_prism_px(), 30, 150};
    fmt::print("Median (worst) ms a frame, by the width of the nearest cells\n{:>6}{:>10}{:>14}",
               "N", "new N, ms", "whole globe");
    for (const double cell_px : std::span(cell_widths_px).subspan(1)) {
        fmt::print("{:>11.0f} px", cell_px);
    }
    double reference_ms = 0;
    double slowest_ms = 0;
    for (const int n : {32, 64, 128, 256, 449, 512, 1024, 2048}) {
        const Built built = first_picture(renderer, n);
        fmt::print("\n{:>6}{:>10.0f}", n, built.wait_ms);
        for (const double cell_px : cell_widths_px) {
            const FrameTimes times = frames_with_cells_of(renderer, built.scene, cell_px);
            fmt::print("{:>14}", fmt::format("{:.1f} ({:.0f})", times.median_ms, times.worst_ms));
            reference_ms = reference_ms > 0 ? reference_ms : times.median_ms;
            slowest_ms = std::max(slowest_ms, times.median_ms);
        }
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("\nslowest median over the whole globe at N = 32: {:.2f}x (target: at most 3)\n",
               slowest_ms / reference_ms);
    fmt::print("peak memory up to N = 2048: {} MB (target: under 1200)\n",
               usage.ru_maxrss * 1024 / 1'000'000);

    Scene scene = first_picture(renderer, 512).scene;
    Scene all_prisms = scene;
    all_prisms.prism_px = 0;
    const double patches_ms = time_frames(renderer, scene, frames).median_ms;
    const double prisms_ms = time_frames(renderer, all_prisms, 5).median_ms;
    fmt::print("N = 512, whole globe: {:.1f} ms, against {:.0f} ms with every prism: {:.0f}x "
               "(target: at least 20)\n",
               patches_ms, prisms_ms, prisms_ms / patches_ms);
}

} // namespace
} // namespace hexplanet

int main() {
    hexplanet::run();
}
