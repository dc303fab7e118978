#include "world/terrain/plates.hpp"

#include "world/noise/scatter.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace hexplanet {

Plates make_plates(std::string_view seed, float fragmentation) {
    constexpr int count = std::tuple_size_v<Plates>;
    const std::vector<glm::vec3> centres = scatter(seed, "plates", count, 4);
    const std::vector<glm::vec3> axes = scatter(seed, "drifts", count);
    const std::vector<glm::vec3> lots = scatter(seed, "buoyancies", count);
    // Near the equator, where a great continent is not lost under ice.
    const glm::vec3 heartland =
        glm::normalize(scatter(seed, "heartland", 1)[0] * glm::vec3{1, 0.2F, 1});
    const float gathering = std::max(1 - 3 * fragmentation, 0.0F);

    Plates plates;
    for (int i = 0; i < count; ++i) {
        const float scattered = 2.5F * lots[i].x - 0.5F;
        const float gathered = 3 * glm::dot(centres[i], heartland) - 0.7F;
        plates[i] = {centres[i], glm::cross(axes[i], centres[i]),
                     std::clamp(scattered + gathering * (gathered - scattered), -1.0F, 1.0F)};
    }
    return plates;
}

} // namespace hexplanet
