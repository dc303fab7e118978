#pragma once

#include "world/planet/traits.hpp"

#include <glm/vec3.hpp>

#include <array>
#include <string_view>
#include <vector>

namespace hexplanet {

/// A piece of the crust: all that is nearer to its centre than to any other plate's.
struct Plate {
    glm::vec3 centre{};
    /// The axis that it turns about, times its speed, which is at most 1.
    glm::vec3 spin{};
    /// From -1 for an ocean floor to 1 for a continent.
    float buoyancy = 0;
};

/// Where two plates meet. The more buoyant is the upper one, and rides over the other.
struct Boundary {
    int upper = 0;
    int lower = 0;
    /// Unit vectors whose products with a point are its distance into the upper plate, and along
    /// the boundary, both roughly in radians.
    glm::vec3 across{};
    glm::vec3 along{};
    /// Its product with a point is the speed at which the plates close there; negative as they
    /// part.
    glm::vec3 closing{};
    /// 1 where the lower plate is ocean floor and sinks, and 0 where it is continent and crumples.
    float sinking = 0;
};

struct Plates {
    std::array<Plate, plate_count> all;
    std::vector<Boundary> boundaries;

    /// The less the fragmentation, the more the continental plates gather on one side.
    Plates(std::string_view seed, float fragmentation);

    const Plate& under(const glm::vec3& point) const;
};

} // namespace hexplanet
