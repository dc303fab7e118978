#pragma once

#include "world/climate/geography.hpp"

namespace hexplanet {

/// How much colder the air is for each metre of height.
constexpr float lapse_c_per_m = 0.0058F;

/// A month of weather.
struct Season {
    /// As it would be at sea level.
    ClimateMap temperature_c;
    ClimateMap rain_mm;
};

/// The height of the southern summer, the equinoxes, and the height of the northern summer.
std::array<Season, 3> seasons_of(const Geography& geography, double axial_tilt_deg);

struct SeasonsChange {
    std::array<Season, 3> was, now;
};

/// The seasons of `was`, and what becomes of them on a geography made by its with(). A square's
/// weather depends on no change that is more than 36° away.
SeasonsChange seasons_change(const Geography& was, const Geography& now, double axial_tilt_deg);

} // namespace hexplanet
