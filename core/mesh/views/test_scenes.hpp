#pragma once

#include "mesh/views/scene.hpp"

#include <functional>

namespace hexplanet {

/// Level land, reshaped by a function that gives each cell's elevation.
inline std::shared_ptr<const Surface>
sculpted_surface(int n, const std::function<int(const Grid&, Cell)>& elevation_m) {
    Recipe recipe;
    recipe.n = n;
    recipe.preset = Preset::blank;
    Planet planet = generate(recipe);
    for (std::uint32_t id = 0; id < planet.grid.size(); ++id) {
        planet.elevation_m[Cell{id}] =
            static_cast<std::int16_t>(elevation_m(planet.grid, Cell{id}));
    }
    Progress progress;
    return std::make_shared<Surface>(std::make_shared<Planet>(std::move(planet)),
                                     Look{.terraces = false}, progress);
}

/// Cliffs and ties everywhere, in plateaus large and small: the worst case for cracks.
inline std::shared_ptr<const Surface> rugged_surface(int n) {
    return sculpted_surface(n, [n](const Grid& grid, Cell cell) {
        const auto scatter = [](std::uint32_t value) { return (value * 2654435761U >> 13) % 4; };
        const Coords at = grid.coords(cell);
        const int plateau = static_cast<int>(scatter(at.r / 11 + 997 * (at.s / 13) + 7 * at.t));
        const int step_m = std::clamp(40'000 / n, 20, 1500);
        return (2 * plateau + static_cast<int>(scatter(cell.id))) * step_m;
    });
}

inline Scene scene_of(std::shared_ptr<const Surface> surface, LatLon place, double distance_radii,
                      double tilt_deg = 0) {
    Scene scene{std::move(surface),
                {facing(place), distance_radii, glm::radians(tilt_deg)},
                {480, 270},
                Relief{}};
    scene.camera = above_ground(scene);
    return scene;
}

/// All of an unfolded planet, or a place from where cells are `cell_px` wide.
inline Scene unfolded_scene(std::shared_ptr<const Surface> surface, const ViewStyle& style,
                            std::optional<LatLon> place = std::nullopt, double cell_px = 40) {
    Scene scene{std::move(surface), {}, {480, 270}, Relief{}};
    scene.style = style;
    scene.camera = place ? looking_at(scene, *place) : seeing_all(scene);
    if (place) {
        scene.camera.distance_radii = 1 + Lens(scene.camera, scene.size).focal_px() *
                                              scene.surface->grid().cell_width_rad() / cell_px;
    }
    return scene;
}

} // namespace hexplanet
