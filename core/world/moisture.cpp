#include "world/moisture.hpp"

namespace hexplanet {
namespace {

// The moisture that each wind brings when it is saturated.

/// The trades, the summer rains of eastern coasts, and the polar easterlies.
constexpr AtLatitude easterlies[] = {{5, 0.8F},  {14, 0.55F}, {22, 0.5F}, {30, 0.68F},
                                     {42, 0.6F}, {60, 0.35F}, {80, 0.2F}};
/// The storms of middle latitudes, and the weak westerlies of the equator.
constexpr AtLatitude westerlies[] = {{4, 0.6F},   {12, 0.25F}, {18, 0},    {28, 0},
                                     {36, 0.35F}, {46, 0.65F}, {60, 0.6F}, {80, 0.2F}};
/// Summer air drawn towards the pole. It sets out from across the equator.
constexpr AtLatitude monsoon[] = {{-12, 0},   {0, 0.45F},  {8, 0.6F},  {16, 0.3F},
                                  {23, 0.2F}, {34, 0.35F}, {50, 0.2F}, {70, 0}};
/// What needs no sea: thunderstorms on the equator, and slow evaporation near the poles.
constexpr AtLatitude inland[] = {{3, 0.4F}, {10, 0.15F}, {17, 0.02F}, {44, 0.03F}, {57, 0.33F}};

} // namespace

ClimateMap moisture_map(const Geography& geography, const Winds& winds) {
    const auto moisture = [&](int row, int column) {
        const float north_deg = geography.latitude_deg(row, column);
        const float latitude_deg = std::abs(north_deg);
        // Each source waters a share of what the others leave dry.
        const float dry =
            (1 - by_latitude(easterlies, latitude_deg) * winds.from_east(row, column)) *
            (1 - by_latitude(westerlies, latitude_deg) * winds.from_west(row, column)) *
            (1 - by_latitude(monsoon, north_deg) * winds.from_south(row, column)) *
            (1 - by_latitude(monsoon, -north_deg) * winds.from_north(row, column)) *
            (1 - by_latitude(inland, latitude_deg));
        return (1 - dry) * (1 + 0.5F * dry * geography.dampness(row, column));
    };
    return ClimateMap::of(moisture).blurred();
}

} // namespace hexplanet
