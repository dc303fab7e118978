#include "world/climate/moisture.hpp"

#include <cmath>

namespace hexplanet {
namespace {

// The moisture that each wind brings when it is saturated.

/// The trades, the summer rains of eastern coasts, and the polar easterlies.
constexpr ByLatitude easterlies{{5, 0.75F},  {14, 0.6F},  {22, 0.44F}, {30, 0.8F},
                                {42, 0.62F}, {60, 0.35F}, {80, 0.2F}};
/// The storms of middle latitudes, and the weak westerlies of the equator.
constexpr ByLatitude westerlies{{4, 0.6F},  {12, 0.25F}, {18, 0},    {33, 0},
                                {39, 0.3F}, {47, 0.7F},  {60, 0.6F}, {80, 0.2F}};
/// Summer air drawn towards the pole. It sets out from across the equator.
constexpr ByLatitude monsoon{{-12, 0},   {0, 0.4F},   {8, 0.55F}, {16, 0.25F},
                             {23, 0.1F}, {33, 0.15F}, {50, 0.2F}, {70, 0}};
/// What needs no sea: thunderstorms on the equator, and slow evaporation near the poles.
constexpr ByLatitude inland{{3, 0.4F}, {10, 0.15F}, {17, 0.02F}, {44, 0.02F}, {56, 0.42F}};

/// The extra share of the monsoon that a great highland draws in from the equator's side.
float highland_draw(const Geography& geography, int row, int column) {
    const int poleward = row < ClimateMap::rows / 2 ? -1 : 1;
    float highest_m = 0;
    for (const int rows_ahead : {2, 4, 6}) {
        highest_m =
            std::max(highest_m, geography.height_m.around(row + poleward * rows_ahead, column));
    }
    return std::clamp((highest_m - geography.height_m(row, column) - 1500) / 4000, 0.0F, 0.6F);
}

} // namespace

ClimateMap moisture_map(const Geography& geography, const Winds& winds) {
    const ClimateMap sea_nearby = geography.sea.blurred().blurred();
    const auto moisture = [&](int row, int column) {
        const float north_deg = geography.latitude_deg(row, column);
        const float latitude_deg = std::abs(north_deg);
        const float draw = highland_draw(geography, row, column);
        const float northward = monsoon(north_deg) + (north_deg > 0 ? draw : 0);
        const float southward = monsoon(-north_deg) + (north_deg < 0 ? draw : 0);
        // Small seas moisten no great wind, but their breezes water their own shores.
        const float breezes = std::min(3 * geography.landlocked * sea_nearby(row, column), 0.7F);
        // Each source waters a share of what the others leave dry.
        const float dry = (1 - easterlies(latitude_deg) * winds.from_east(row, column)) *
                          (1 - westerlies(latitude_deg) * winds.from_west(row, column)) *
                          (1 - std::min(northward, 0.8F) * winds.from_south(row, column)) *
                          (1 - std::min(southward, 0.8F) * winds.from_north(row, column)) *
                          (1 - inland(latitude_deg)) * (1 - breezes);
        const float patchiness = 0.5F + 0.8F * geography.landlocked;
        return (1 - dry) * (1 + patchiness * dry * geography.dampness(row, column));
    };
    return ClimateMap::of(moisture).blurred();
}

} // namespace hexplanet
