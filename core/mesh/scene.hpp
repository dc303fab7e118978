#pragma once

#include "mesh/camera.hpp"
#include "mesh/relief.hpp"
#include "mesh/surface.hpp"

#include <memory>
#include <optional>

namespace hexplanet {

/// Everything that decides a picture. Equal scenes give equal pictures.
struct Scene {
    std::shared_ptr<const Surface> surface;
    Camera camera;
    SizePx size;
    Relief relief;
    /// Cells at least this wide are drawn as prisms; 0 means all.
    double prism_px = 10;
    Sun sun{};
    /// The surface's, since edits change that in place.
    std::uint32_t revision = 0;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// The distance of a cell's top from the planet's centre, as drawn.
double top_radius(const Scene& scene, Cell cell);

/// The scene's camera, pivoting on the ground and moved back if it is too close to the ground or
/// inside it. It depends on the camera's orientation, distance and tilt, not on its pivot.
Camera above_ground(const Scene& scene);

/// Where the middle of a cell's top is drawn.
struct CellOnScreen {
    glm::dvec2 pixel;
    double width_px = 0;
};
/// Nothing beyond the horizon or behind the eye. Taller cells may still hide it: ask pick().
std::optional<CellOnScreen> find_on_screen(const Scene& scene, Cell cell);

} // namespace hexplanet
