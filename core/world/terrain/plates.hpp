#pragma once

#include "world/noise/noise.hpp"

#include <array>

namespace hexplanet {

/// A piece of the crust: all that is nearer to its centre than to any other plate's.
struct Plate {
    glm::vec3 centre{};
    /// At right angles to the centre, and at most 1 long.
    glm::vec3 drift{};
    /// From -1 for an ocean floor to 1 for a continent.
    float buoyancy = 0;
};

using Plates = std::array<Plate, 20>;

/// The less the fragmentation, the more the continental plates gather on one side.
Plates make_plates(std::string_view seed, float fragmentation);

/// What the plates do at a point. Every member changes continuously with the point.
template <class L>
struct Crust {
    using Float = typename L::Float;

    /// The plates' buoyancy, blended across their boundaries.
    Float buoyancy{};
    /// Up to about 1 where the nearest plates collide, and down to -1 where they part.
    Float collision{};
    /// Roughly the angle to the nearest boundary, in radians.
    Float to_boundary{};

    HEXPLANET_KERNEL Crust(const Plates& plates, const typename Noise<L>::Point& point) {
        using Point = typename Noise<L>::Point;
        constexpr float reach = 0.3F;

        Float closeness[std::tuple_size_v<Plates>];
        Float nearest = Float{} - 2.0F;
        Float second = nearest;
        for (std::size_t i = 0; i < plates.size(); ++i) {
            closeness[i] = point.dot(plates[i].centre);
            second = lanes::max<typename L::Float>(
                second, lanes::min<typename L::Float>(nearest, closeness[i]));
            nearest = lanes::max<typename L::Float>(nearest, closeness[i]);
        }
        to_boundary = 1.3F * (nearest - second);

        Point centre{};
        Point drift{};
        Float total{};
        Float squares{};
        for (std::size_t i = 0; i < plates.size(); ++i) {
            const Float within = closeness[i] - (nearest - reach);
            if (!L::any_positive(within)) {
                continue;
            }
            const Float share = lanes::max<typename L::Float>(within * (1 / reach), Float{});
            const Float weight = share * share;
            centre.add(weight, plates[i].centre);
            drift.add(weight, plates[i].drift);
            buoyancy += weight * plates[i].buoyancy;
            total += weight;
            squares += weight * weight;
        }
        buoyancy /= total;
        // No plate drifts towards its own centre, so this product of sums is the weighted sum,
        // over all pairs, of each plate's speed towards the other.
        collision = 2.0F * drift.dot(centre) / (total * total - squares + 0.02F);
    }
};

} // namespace hexplanet
