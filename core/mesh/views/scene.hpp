#pragma once

#include "mesh/look/quality.hpp"
#include "mesh/look/relief.hpp"
#include "mesh/surface/surface.hpp"
#include "mesh/views/camera.hpp"
#include "mesh/views/view_style.hpp"

#include <memory>

namespace hexplanet {

/// Everything that decides a picture. Equal scenes give equal pictures.
struct Scene {
    std::shared_ptr<const Surface> surface;
    Camera camera;
    SizePx size;
    Relief relief;
    /// Cells at least this wide are drawn as prisms; 0 means all. See prism_threshold_px().
    std::optional<double> prism_px{};
    Sun sun{};
    /// The surface's, since edits change that in place.
    std::uint32_t revision = 0;
    ViewStyle style{};
    Quality quality = Quality::fast;
    /// The picture's pixels to one of a 96 DPI display. Lines and levels of detail follow it, so
    /// that a dense display shows what any other does.
    double density = 1;
    /// May be null.
    std::shared_ptr<const PointTable> places{};

    /// `prism_px`, or else the width below which prisms' borders and rivers are too thin to see.
    double prism_threshold_px() const { return prism_px.value_or(10 * density); }

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// The distance of a cell's top from the planet's centre, as drawn.
double top_radius(const Scene& scene, Cell cell);

/// The scene's camera, pivoting on the ground and moved back if it is too close to the ground or
/// inside it. It depends on the camera's orientation, distance and tilt, not on its pivot.
Camera above_ground(const Scene& scene);

/// The scene's camera, moved back until all of the planet is in the picture. An unfolded planet is
/// also centred, in what a panel over the picture's left leaves free.
Camera seeing_all(const Scene& scene, double covered_px = 0);

/// The scene's camera, slid to centre an unfolded planet along each axis on which all of it fits.
Camera centred(const Scene& scene);

/// The scene's camera, with a place at the centre and north up.
Camera looking_at(const Scene& scene, LatLon place);

} // namespace hexplanet
