#pragma once

#include "world/noise/noise.hpp"
#include "world/tectonics/curves.hpp"
#include "world/tectonics/plates.hpp"

namespace hexplanet {

struct Volcano {
    glm::vec3 summit{};
    float radius_rad = 0;
    /// Above sea level. An old one has sunk below it.
    float height_m = 0;
};

/// What a hotspot leaves on the plate that drifts over it, the youngest volcano first.
using VolcanoChain = std::vector<Volcano>;

/// `name` tells one hotspot of a seed from another.
VolcanoChain chain_from(const Volcano& youngest, const Plates& plates, std::string_view seed,
                        std::string_view name);

std::vector<VolcanoChain> hotspot_chains(const Plates& plates, std::string_view seed);

/// How a point lies among the volcanoes.
template <class L>
struct Volcanic {
    using Float = typename L::Float;
    using C = Curves<L>;

    /// No chain reaches further than 30° from its first summit.
    static constexpr float chain_reach_cosine = 0.87F;

    /// From 0 at the foot of the nearest to 1 at its summit, and that summit's height.
    Float climb{}, summit_m{};
    /// From 0 to 1: the wide bulge of the crust around them.
    Float swell{};

    HEXPLANET_KERNEL Volcanic(const std::vector<VolcanoChain>& chains,
                              const typename Noise<L>::Point& point, float cell_width_rad) {
        for (const VolcanoChain& chain : chains) {
            const Float within = point.dot(chain.front().summit) - chain_reach_cosine;
            if (!L::any_positive(within)) {
                continue;
            }
            for (const Volcano& volcano : chain) {
                const Float away = within > 0.0F ? distance(point, volcano.summit) : C::all(9);
                const Float up = 1.0F - away * (1 / (volcano.radius_rad + 0.6F * cell_width_rad));
                summit_m = up > climb ? C::all(volcano.height_m) : summit_m;
                climb = C::max(climb, up);
                swell = C::max(swell, C::band(away, 3.0F * volcano.radius_rad));
            }
        }
    }

private:
    HEXPLANET_KERNEL static Float distance(const typename Noise<L>::Point& a, const glm::vec3& b) {
        const typename Noise<L>::Point step{a.x - b.x, a.y - b.y, a.z - b.z};
        return C::sqrt(step.dot(step));
    }
};

} // namespace hexplanet
