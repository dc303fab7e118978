// Frame times at 1280×720, the wait after a change of N, and the memory of the largest planet.

#include "base/system/peak_memory.hpp"
#include "grid/measuring.hpp"
#include "render/frame_times.hpp"
#include "render/gl/gl_window.hpp"
#include "render/renderer.hpp"
#include "render/view_options.hpp"
#include "vectors/processor.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

constexpr int frames = 31;

struct Built {
    Scene scene;
    double wait_ms = 0;
};

Built first_picture(Renderer& renderer, int n) {
    Built built;
    const LaneLimit avx2_alone(8);
    built.wait_ms = milliseconds_of([&] {
        Recipe recipe;
        recipe.n = n;
        Progress progress;
        const auto planet = std::make_shared<Planet>(generate(recipe));
        built.scene = make_scene(std::make_shared<Surface>(planet, Look{}, progress), {},
                                 renderer.default_quality());
        draw_whole(renderer, built.scene);
    });
    return built;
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

struct Way {
    const char* name;
    ViewStyle style;
};

const Way ways[] = {{"globe", {}},
                    {"triangles", {.kind = ViewKind::triangles}},
                    {"wireframe", {.kind = ViewKind::triangles, .wireframe = true}},
                    {"sheets", {.kind = ViewKind::sheets}},
                    {"unfolding", {.kind = ViewKind::sheets, .unfolding = 0.5}},
                    {"map", {.kind = ViewKind::map, .projection = Projection::equal_earth}}};

/// Prints a row of the table, and returns its medians.
std::vector<double> time_way(Renderer& renderer, const Scene& globe, const Way& way,
                             std::span<const double> cell_widths_px) {
    Scene scene = globe;
    scene.style = way.style;
    scene.camera = seeing_all(scene);
    scene.camera = above_ground(scene);
    scene.camera = looking_at(scene, to_lat_lon(globe.camera.target()));
    fmt::print("{:>6}{:>11}", scene.surface->grid().n(), way.name);
    std::vector<double> medians_ms;
    for (const double cell_px : cell_widths_px) {
        const FrameTimes times = frames_with_cells_of(renderer, scene, cell_px);
        fmt::print("{:>14}", fmt::format("{:.1f} ({:.0f})", times.median_ms, times.worst_ms));
        medians_ms.push_back(times.median_ms);
    }
    fmt::print("\n");
    return medians_ms;
}

/// From the whole globe to the ground in a second's frames, with nothing in the cache but the
/// first.
double worst_zoom_frame_ms(Renderer& renderer, Scene scene) {
    const double ground_radii = scene.camera.pivot_radii;
    const double first = scene.camera.distance_radii - ground_radii;
    const double last = 3 * scene.surface->grid().cell_width_rad();
    double worst_ms = 0;
    for (int frame = 0; frame <= frames; ++frame) {
        scene.camera.distance_radii =
            ground_radii + first * std::pow(last / first, 1. * frame / frames);
        worst_ms = std::max(worst_ms, milliseconds_of([&] { draw_whole(renderer, scene); }));
    }
    return worst_ms;
}

void compare_with_all_prisms(Renderer& renderer) {
    Scene scene = first_picture(renderer, 512).scene;
    Scene all_prisms = scene;
    all_prisms.prism_px = 0;
    const double patches_ms = time_frames(renderer, scene, frames).median_ms;
    const double prisms_ms = time_frames(renderer, all_prisms, 5).median_ms;
    fmt::print("N = 512, whole globe: {:.1f} ms, against {:.0f} ms with every prism: {:.0f}x "
               "(target: at least 20)\n",
               patches_ms, prisms_ms, prisms_ms / patches_ms);
}

void run() {
    const GlWindow window(GlWindow::Kind::offscreen, {16, 16});
    Renderer renderer;
    // The driver compiles shaders on their first use.
    for (const int n : {31, 200}) {
        Scene scene = first_picture(renderer, n).scene;
        worst_zoom_frame_ms(renderer, scene);
        for (const Way& way : ways) {
            scene.style = way.style;
            scene.camera = above_ground(scene);
            draw_whole(renderer, scene);
        }
    }

    // Just over the threshold, which is higher under wires, the window is full of the smallest
    // prisms.
    const double prism_px = Scene().prism_threshold_px();
    const double cell_widths_px[] = {1e-3, 4, 1.15 * prism_px, 1.55 * prism_px, 30, 150};
    fmt::print("Median (worst) ms a frame, by the width of the nearest cells\n{:>6}{:>11}{:>14}",
               "N", "view", "whole planet");
    for (const double cell_px : std::span(cell_widths_px).subspan(1)) {
        fmt::print("{:>11.0f} px", cell_px);
    }
    fmt::print("\n");
    double reference_ms = 0;
    std::array<double, std::size(ways)> slowest_ms{};
    for (const int n : {32, 64, 128, 256, 449, 1024, 2048}) {
        const Built built = first_picture(renderer, n);
        fmt::print("{:>6} first picture after {:.0f} ms; worst frame of a fast zoom {:.0f} ms\n", n,
                   built.wait_ms, worst_zoom_frame_ms(renderer, built.scene));
        for (std::size_t k = 0; k < std::size(ways); ++k) {
            const std::vector<double> medians_ms =
                time_way(renderer, built.scene, ways[k], cell_widths_px);
            reference_ms = reference_ms > 0 ? reference_ms : medians_ms[0];
            slowest_ms[k] = std::max(slowest_ms[k], std::ranges::max(medians_ms));
        }
    }
    fmt::print("slowest median over the whole globe at N = 32 (target: at most 3):");
    for (std::size_t k = 0; k < std::size(ways); ++k) {
        fmt::print(" {} {:.2f}x", ways[k].name, slowest_ms[k] / reference_ms);
    }
    fmt::print("\npeak memory up to N = 2048: {} MB (target: under 1200)\n", peak_memory_mb());
    compare_with_all_prisms(renderer);
}

} // namespace
} // namespace hexplanet

int main() {
    hexplanet::run();
}
