#pragma once

#include <glm/vec3.hpp>

#include <string_view>
#include <vector>

namespace hexplanet {

/// Random unit vectors; those of one seed with different names are independent. Each is the
/// loneliest of `candidates` draws, so more candidates spread them more evenly.
std::vector<glm::vec3> scatter(std::string_view seed, std::string_view name, int count,
                               int candidates = 1);

} // namespace hexplanet
