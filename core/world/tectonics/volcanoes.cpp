#include "world/tectonics/volcanoes.hpp"

#include "world/noise/scatter.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>

namespace hexplanet {

VolcanoChain chain_from(const Volcano& youngest, const Plates& plates, std::string_view seed,
                        std::string_view name) {
    constexpr int most_volcanoes = 11;
    // Each coordinate of a random direction is spread evenly from -1 to 1.
    const std::vector<glm::vec3> lots = scatter(seed, name, most_volcanoes);
    const int count = 7 + static_cast<int>(4.99F * lots[0].x);
    const glm::vec3 spin = plates.under(youngest.summit).spin;
    VolcanoChain chain{youngest};
    for (int age = 1; age < count; ++age) {
        const glm::vec3& lot = lots[age];
        const glm::vec3& last = chain.back().summit;
        const glm::vec3 drift = glm::normalize(glm::cross(spin, last));
        chain.push_back(
            {glm::normalize(last + 0.033F * drift + 0.009F * lot),
             youngest.radius_rad * (0.85F + 0.2F * lot.y - 0.02F * float(age)),
             youngest.height_m / float(1 + age) + 1100 - 170 * float(age) + 800 * lot.z});
    }
    return chain;
}

std::vector<VolcanoChain> hotspot_chains(const Plates& plates, std::string_view seed) {
    constexpr int count = 16;
    const std::vector<glm::vec3> lots = scatter(seed, "hotspot sizes", count);
    std::vector<VolcanoChain> chains;
    for (const glm::vec3& hotspot : scatter(seed, "hotspots", count)) {
        const float size = lots[chains.size()].x;
        chains.push_back(chain_from({hotspot, 0.03F + 0.005F * size, 3000 + 1200 * size}, plates,
                                    seed, fmt::format("hotspot {}", chains.size())));
    }
    return chains;
}

} // namespace hexplanet
