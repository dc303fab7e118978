#pragma once

#include <hexplanet/colour.hpp>

#include <glm/vec3.hpp>

namespace hexplanet {

/// Red, green and blue from 0 to 1, in proportion to the light given off, so that they can be
/// mixed.
glm::vec3 to_linear_light(Colour colour);

/// Undoes to_linear_light() exactly. Values outside 0 to 1 are clamped.
Colour from_linear_light(const glm::vec3& light);

} // namespace hexplanet
