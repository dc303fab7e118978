#pragma once

#include "world/tectonics/crust.hpp"
#include "world/tectonics/homelands.hpp"
#include "world/tectonics/pentagons.hpp"

#include <glm/geometric.hpp>

namespace hexplanet {

/// What decides where a seed's land lies.
struct Continents {
    Plates plates;
    /// Bending space curves the boundaries, and draws blobs out into peninsulas and gulfs.
    Warp warp;
    std::vector<Octave> masses;
    /// A finer warp, for coasts. Unlike noise that is added, it leaves no ponds inland.
    std::vector<Octave> fraying;
    /// Makes some regions rugged and others smooth.
    std::vector<Octave> provinces;
    std::vector<Octave> detail;
    /// How much the plates, and not noise, decide where land is.
    float plate_share;
    /// Set where a number of continents is asked for.
    std::optional<Homelands> homelands;
    std::vector<Gulf> gulfs;
    /// The lie of the ground at which the sea stands.
    float shore = 0;

    Continents(std::string_view seed, const Traits& traits);
};

/// A point among the continents.
template <class L>
struct Site {
    using Float = typename L::Float;
    using Point = typename Noise<L>::Point;
    using C = Curves<L>;

    Point place, bent;
    /// Noise, mostly between -1 and 1.
    Float province, detail;
    /// From 0 to 1.
    Float rugged;
    Crust<L> crust;
    /// The lie of the ground, in no unit, from about -1 to 1.
    Float ground;
    /// Roughly the angle to the nearest water that a setting demands; negative within it.
    Float leeway = C::all(1);
    Float homeland{};

    HEXPLANET_KERNEL Site(const Continents& continents, const Point& unit_vector,
                          float cell_width_rad)
        : place(unit_vector), bent(Noise<L>::warped(continents.warp, 0.17F, place).normalised()),
          province(Noise<L>::fractal(continents.provinces, place)),
          detail(Noise<L>::fractal(shown(continents.detail, cell_width_rad), place)),
          rugged(C::unit(0.5F + province)),
          crust(continents.plates, bent, {province, detail, cell_width_rad}),
          ground(continents.plate_share * crust.buoyancy +
                 0.62F * Noise<L>::fractal(continents.masses, frayed(continents)) + crust.heave) {
        // Land under polar ice is land wasted.
        ground -= 0.2F * (place.y * place.y) * (place.y * place.y);
        const Float ragged = C::unit(0.5F + 0.6F * detail);
        if (continents.homelands) {
            const auto claim = continents.homelands->template shape<L>(bent, ground);
            homeland = claim.homeland;
            leeway = claim.to_border - 0.07F * ragged - (0.02F + 0.8F * cell_width_rad);
        }
        for (const Gulf& gulf : continents.gulfs) {
            leeway = C::min(leeway, distance_to(gulf) - gulf.width_rad * ragged -
                                        (0.015F + cell_width_rad));
        }
        ground += (0.05F + 0.15F * rugged) * C::max(detail, 0.4F * detail);
    }

    /// How far the ground lies above the sea's level, or below it if negative.
    HEXPLANET_KERNEL Float freeboard(const Continents& continents) const {
        return C::min(ground - continents.shore, 2.5F * leeway);
    }

private:
    HEXPLANET_KERNEL Point frayed(const Continents& continents) const {
        Point point = bent;
        for (const Octave& octave : continents.fraying) {
            const auto [x, y, z, unused] = Noise<L>::four(octave, point);
            const float reach = 0.065F * octave.amplitude;
            point = {point.x + reach * x, point.y + reach * y, point.z + reach * z};
        }
        return point;
    }

    HEXPLANET_KERNEL Float distance_to(const Gulf& gulf) const {
        const glm::vec3 course = gulf.mouth - gulf.head;
        Point away{place.x - gulf.head.x, place.y - gulf.head.y, place.z - gulf.head.z};
        away.add(-C::unit(away.dot(course) * (1 / (glm::dot(course, course) + 1e-6F))), course);
        return C::sqrt(away.dot(away));
    }
};

} // namespace hexplanet
