// Lines on the unit sphere, as points close enough together to be joined straight in any view.
#pragma once

#include <glm/vec3.hpp>

#include <span>
#include <vector>

namespace hexplanet {

using GroundLine = std::vector<glm::dvec3>;

/// Between unit vectors.
double arc_rad(const glm::dvec3& from, const glm::dvec3& to);

/// Along the great circles through the points, of which no two in a row are opposite.
GroundLine line_through(std::span<const glm::dvec3> path);

/// The edge of all that lies within `radius_rad` of that line, in pieces.
std::vector<GroundLine> outline_around(std::span<const glm::dvec3> path, double radius_rad);

} // namespace hexplanet
