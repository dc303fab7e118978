#pragma once

#include "mesh/views/scene.hpp"

namespace hexplanet {

/// The direction of the point of a cell's top that is drawn nearest to a pixel, in any view.
glm::dvec3 place_drawn_at(const Scene& scene, Cell cell, glm::dvec2 pixel);

/// The angle on the planet that so many pixels of a 96 DPI display span at a cell, seen from above.
double angle_of_pixels_rad(const Scene& scene, Cell cell, double pixels);

} // namespace hexplanet
