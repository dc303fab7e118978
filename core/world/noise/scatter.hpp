#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include <string_view>
#include <vector>

namespace hexplanet {

/// Random unit vectors; those of one seed with different names are independent. Each is the
/// loneliest of `candidates` draws, so more candidates spread them more evenly.
std::vector<glm::vec3> scatter(std::string_view seed, std::string_view name, int count,
                               int candidates = 1);

/// Random rotations that tip the axis by at most 38°. By its symmetry, that is enough to bring the
/// icosahedron into any position.
std::vector<glm::mat3> random_turns(std::string_view seed, std::string_view name, int count);

} // namespace hexplanet
