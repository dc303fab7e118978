#include "world/tectonics/plates.hpp"

#include "world/noise/scatter.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace hexplanet {
namespace {

/// Whether some point is as near to two plates as to each other, and no nearer to a third.
bool touch(const Plates& plates, const Plate& a, const Plate& b) {
    // Walk the great circle between them, as middle + t · sideways: each third plate cuts off one
    // end.
    const glm::vec3 middle = a.centre + b.centre;
    const glm::vec3 sideways = glm::cross(a.centre, b.centre);
    float from = -100;
    float to = 100;
    for (const Plate& third : plates.all) {
        if (&third != &a && &third != &b) {
            const float lead = glm::dot(middle, a.centre - third.centre);
            const float gain = glm::dot(sideways, a.centre - third.centre);
            (gain > 0 ? from : to) =
                gain > 0 ? std::max(from, -lead / gain) : std::min(to, -lead / gain);
        }
    }
    return from < to;
}

} // namespace

Plates::Plates(std::string_view seed, float fragmentation) {
    const std::vector<glm::vec3> centres = scatter(seed, "plates", plate_count, 2);
    const std::vector<glm::vec3> spins = scatter(seed, "drifts", plate_count);
    const std::vector<glm::vec3> lots = scatter(seed, "buoyancies", plate_count);
    // Near the equator, where a great continent is not lost under ice.
    const glm::vec3 heartland =
        glm::normalize(scatter(seed, "heartland", 1)[0] * glm::vec3{1, 0.2F, 1});
    const float gathering = std::max(1 - 3 * fragmentation, 0.0F);
    for (int i = 0; i < plate_count; ++i) {
        const float scattered = 2.5F * lots[i].x - 0.5F;
        const float gathered = 3 * glm::dot(centres[i], heartland) - 0.7F;
        all[i] = {centres[i], spins[i],
                  std::clamp(scattered + gathering * (gathered - scattered), -1.0F, 1.0F)};
    }

    for (int i = 0; i < plate_count; ++i) {
        for (int j = 0; j < i; ++j) {
            if (!touch(*this, all[i], all[j])) {
                continue;
            }
            const auto [upper, lower] =
                all[i].buoyancy > all[j].buoyancy ? std::pair(i, j) : std::pair(j, i);
            const glm::vec3 across = glm::normalize(centres[upper] - centres[lower]);
            boundaries.push_back({upper, lower, across,
                                  glm::normalize(glm::cross(centres[upper], centres[lower])),
                                  glm::cross(across, spins[lower] - spins[upper]),
                                  std::clamp(0.5F - 1.5F * all[lower].buoyancy, 0.0F, 1.0F)});
        }
    }
}

const Plate& Plates::under(const glm::vec3& point) const {
    return *std::ranges::max_element(
        all, {}, [&](const Plate& plate) { return glm::dot(plate.centre, point); });
}

} // namespace hexplanet
