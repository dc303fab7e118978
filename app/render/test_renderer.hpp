#pragma once

#include "mesh/views/test_scenes.hpp"
#include "render/frame_times.hpp"
#include "render/gl/gl_window.hpp"
#include "render/renderer.hpp"

#include <gtest/gtest.h>

namespace hexplanet {

/// The poles, two pentagons, a sheet seam, the seam between a sheet's squares, and open ground.
inline const LatLon hard_places[] = {{90, 0},  {-90, 0}, {26.565, 36}, {-26.565, 0},
                                     {58, 36}, {0, 54},  {-41, 163}};

/// Has a current OpenGL, in a window as large as the tests' scenes.
class Rendering : public testing::Test {
protected:
    Rendering() { renderer(); }

    static Renderer& renderer() {
        static const GlWindow window(GlWindow::Kind::offscreen, {480, 270});
        static Renderer shared;
        return shared;
    }

    static glm::dvec2 middle_of(std::size_t index, SizePx size) {
        return glm::dvec2(glm::ivec2(index % size.width, index / size.width)) + 0.5;
    }

    /// Back faces are not drawn, so any crack shows the sky.
    static int sky_pixels_inside_globe(const Scene& scene,
                                       const std::function<bool(std::size_t)>& is_sky) {
        const Lens lens(scene.camera, scene.size);
        const double core = 0.995 * std::cos(0.7 * scene.surface->grid().cell_width_rad());
        int count = 0;
        for (int k = 0; k < scene.size.width * scene.size.height; ++k) {
            if (is_sky(k)) {
                const Ray ray = lens.ray_through(middle_of(k, scene.size));
                count += dot(ray.origin, ray.direction) < 0 &&
                         length(cross(ray.origin, ray.direction)) < core;
            }
        }
        return count;
    }
    static int sky_pixels_inside_globe(const Scene& scene) {
        const auto cells = renderer().draw_cells(scene);
        return sky_pixels_inside_globe(scene, [&](std::size_t k) { return !cells[k]; });
    }

    /// The last picture.
    static std::vector<glm::ivec3> colours(Renderer& from = renderer()) {
        const std::vector<std::uint8_t> rgb = from.read_rgb([] {});
        std::vector<glm::ivec3> pixels;
        for (std::size_t k = 0; k < rgb.size(); k += 3) {
            pixels.emplace_back(rgb[k], rgb[k + 1], rgb[k + 2]);
        }
        return pixels;
    }
    /// As the window shows it while it moves.
    static std::vector<glm::ivec3> picture_of(const Scene& scene, Renderer& with = renderer()) {
        draw_whole(with, scene);
        return colours(with);
    }

    static std::shared_ptr<const Surface> surface_of(Planet planet) {
        Progress progress;
        return std::make_shared<Surface>(std::make_shared<Planet>(std::move(planet)), Look{},
                                         progress);
    }
    static Planet planet_of(Preset preset, int n) {
        Recipe recipe;
        recipe.n = n;
        return generate(with_preset(recipe, preset));
    }
    /// From where the nearest cells are about this wide.
    static Scene scene_with_cells_of(const std::shared_ptr<const Surface>& surface, LatLon place,
                                     double cell_px) {
        const Scene far = scene_of(surface, place, 3);
        const double altitude =
            Lens(far.camera, far.size).focal_px() * surface->grid().cell_width_rad() / cell_px;
        return scene_of(surface, place, far.camera.pivot_radii + altitude);
    }
};

} // namespace hexplanet
