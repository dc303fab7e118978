#include "mesh/views/scenic_place.hpp"

#include "world/planet/traits.hpp"

#include <cmath>

namespace hexplanet {
namespace {

/// Each kind of land adds the root of its share, so that many kinds beat much of one.
double variety_around(const Planet& planet, LatLon middle, bool by_region) {
    constexpr int sea = Recipe::max_regions;
    std::array<double, sea + 1> weights{};
    for (int north_deg = -30; north_deg <= 30; north_deg += 6) {
        for (int east_deg = -36; east_deg <= 36; east_deg += 6) {
            const Cell cell =
                planet.grid.cell_at(LatLon{middle.lat + north_deg, middle.lon + east_deg});
            const int land = by_region ? planet.region[cell] : static_cast<int>(planet.biome(cell));
            weights[planet.is_water(cell) ? sea : land] +=
                1 / (300. + north_deg * north_deg + east_deg * east_deg);
        }
    }
    double variety = std::sqrt(weights[sea]);
    for (const double weight : weights) {
        variety += std::sqrt(weight);
    }
    return variety;
}

} // namespace

LatLon scenic_place(const Planet& planet) {
    const bool by_region = traits_of(planet.recipe).regions > 0;
    LatLon best;
    double most_variety = 0;
    for (const double lat : {20, 35, 5, -10, -25}) {
        for (int lon = 0; lon < 360; lon += 15) {
            const LatLon place{lat, 1. * lon};
            if (const double variety = variety_around(planet, place, by_region);
                variety > most_variety) {
                most_variety = variety;
                best = place;
            }
        }
    }
    return best;
}

} // namespace hexplanet
