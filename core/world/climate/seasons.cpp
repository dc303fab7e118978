#include "world/climate/seasons.hpp"

#include "world/climate/air_masses.hpp"
#include "world/climate/currents.hpp"

#include <tbb/parallel_for.h>

#include <cmath>

namespace hexplanet {
namespace {

constexpr double earth_tilt_deg = 23.4;

constexpr float equator_c = 26;
constexpr float fall_c = 19;
constexpr float polar_fall_c = 11;
constexpr float dry_land_c = 6.9F;
constexpr float cold_land_c = 12;
constexpr float sea_swing_c = 6.9F;
constexpr float land_summer_c = 17;
constexpr float land_winter_c = 15;
constexpr float ice_reflects = 0.072F;
constexpr float sea_ice_winter_c = 7.8F;

constexpr float belt_width_deg = 9.7F;
constexpr float storm_lift = 0.76F;
constexpr float storm_at_deg = 55;
constexpr float storm_width_deg = 13;
constexpr float winter_storms = 0.018F;
constexpr float least_lift = 0.21F;
constexpr float coastal_storms = 0.38F;
constexpr float summer_high_halves = 1.5F;
constexpr float monsoon_lift = 1.3F;
constexpr float equatorial_lift = 0.46F;
constexpr float lee_halves_per_km = 1.3F;
constexpr float poleward_lift = 0.56F;
constexpr float sinking_halves = 0.2F;
constexpr float slope_lift_per_km = 0.57F;
constexpr float heaviest_rain_mm = 210;
constexpr float rain_doubles_c = 40;
constexpr float current_doubles_c = 6.2F;

/// The year's mean sunlight against the planet's, to two Legendre terms (North 1975).
float sunlight(float northness, double tilt_deg) {
    const auto p2 = [](float x) { return 1.5F * x * x - 0.5F; };
    const auto p4 = [](float x) { return (4.375F * x * x - 3.75F) * x * x + 0.375F; };
    const auto upright = static_cast<float>(to_direction({tilt_deg, 0}).x);
    return 1 - 0.625F * p2(upright) * p2(northness) - 0.14F * p4(upright) * p4(northness);
}

/// The yearly mean over open sea. `wander_c` makes one province colder than the next.
float open_sea_c(float northness, float more_sunlight, float wander_c) {
    const float polar = northness * northness;
    const float degrees = equator_c - polar * (fall_c + polar * (polar_fall_c * polar + wander_c)) +
                          45 * more_sunlight;
    // Once the sea freezes it throws the sunlight back, and so grows colder still.
    return degrees - 2.2F * std::clamp(-0.5F - degrees, 0.0F, 6.0F);
}

/// How readily the air gives up its water, where the tropical belt is 1.
ClimateMap lift_of(const Geography& geography, const Circulation& wind, float sun) {
    const ClimateMap& height_m = geography.height_m;
    return ClimateMap::of([&](int row, int column) {
        const float away_deg = std::abs(wind.belt_deg(row, column));
        const float summer = std::clamp(2 * sun * ClimateMap::northness(row), -1.0F, 1.0F);
        const float storms = storm_lift * (1 - winter_storms * summer) *
                             bell(away_deg, storm_at_deg, storm_width_deg);
        const float climb_m =
            wind.east(row, column) *
                (height_m.around(row, column + 1) - height_m.around(row, column - 1)) +
            wind.north(row, column) *
                (height_m.around(row + 1, column) - height_m.around(row - 1, column));
        // Storms are born off eastern coasts, and summer's high settles on western ones.
        const float side = geography.side(row, column) *
                           bell(std::abs(geography.latitude_deg(row, column)), 37, 9);
        const float poleward = wind.poleward(row, column);
        const float subtropical = bell(away_deg, 25, 16);
        const float lift = least_lift + bell(away_deg, 0, belt_width_deg) + storms +
                           coastal_storms * std::max(side, 0.0F) +
                           equatorial_lift * bell(geography.latitude_deg(row, column), 0, 6) +
                           monsoon_lift * wind.sheltered(row, column) +
                           slope_lift_per_km * std::clamp(climb_m / 1000, 0.0F, 2.0F) +
                           poleward_lift * subtropical * std::clamp(poleward, 0.0F, 1.5F);
        return lift * doubled(summer_high_halves * std::max(summer, 0.0F) * std::min(side, 0.0F) +
                              sinking_halves * subtropical * std::min(poleward, 0.0F) -
                              lee_halves_per_km * wind.lee_m(row, column) / 1000);
    });
}

/// Square by square, with nothing blurred.
Season weather_of(const Geography& geography, const AirMasses& air, const ClimateMap& lift,
                  double tilt_deg, float sun) {
    Season season;
    for (int row = 0; row < ClimateMap::rows; ++row) {
        const float northness = ClimateMap::northness(row);
        const float more_sunlight =
            sunlight(northness, tilt_deg) - sunlight(northness, earth_tilt_deg);
        const float summer = sun * northness;
        const auto row_deg = static_cast<float>(ClimateMap::place(row, 0).lat);
        // Far from the sea, deserts bake and long winters freeze.
        const float frozen = bell(std::abs(row_deg), 90, 20);
        // Near the poles ice throws back the summer's sun, and cuts the air off from the sea.
        const float sea_c = summer * (sea_swing_c + (summer < 0 ? sea_ice_winter_c * frozen : 0));
        const float inland_c =
            summer * (summer > 0 ? land_summer_c * (1 - ice_reflects * frozen) : land_winter_c) +
            dry_land_c * bell(std::abs(row_deg), 18, 18) - cold_land_c * northness * northness;
        for (int column = 0; column < ClimateMap::columns; ++column) {
            const float wander_rad = (geography.latitude_deg(row, column) - row_deg) / 57.3F;
            const float humidity = air.humidity(row, column);
            const float cloud = humidity * humidity * lift(row, column);
            const float inland = 1 - air.maritime(row, column);
            const float degrees =
                open_sea_c(northness + wander_rad * ClimateMap::width(row), more_sunlight,
                           1.5F * geography.dampness(row, column)) +
                sea_c + air.current_warmth_c(row, column) + inland * inland_c;
            season.temperature_c(row, column) = degrees;
            // Warm air holds more water, and air from cold water stays low.
            season.rain_mm(row, column) =
                heaviest_rain_mm * cloud *
                doubled(std::min(degrees - equator_c, 0.0F) / rain_doubles_c +
                        std::min(air.current_warmth_c(row, column), 0.0F) / current_doubles_c);
        }
    }
    return season;
}

/// One season, with all that led to it.
struct Workings {
    Workings(const Geography& geography, const ClimateMap& current_c, double tilt_deg, float sun)
        : systems(geography, sun), wind(geography, systems), lift(lift_of(geography, wind, sun)),
          air(geography, wind, current_c, lift),
          weather(weather_of(geography, air, lift, tilt_deg, sun)) {}

    Season season() const { return {weather.temperature_c.blurred(1), weather.rain_mm.blurred(1)}; }

    PressureSystems systems;
    Circulation wind;
    ClimateMap lift;
    AirMasses air;
    Season weather;
};

float sun_of(int season, double tilt_deg) {
    const auto lean =
        static_cast<float>(to_direction({tilt_deg, 0}).y / to_direction({earth_tilt_deg, 0}).y);
    return lean * float(season - 1);
}

/// Nearer to 0 by `slight`, so that what nobody would notice moves no border of a biome.
float beyond(float slight, float change) {
    return change - std::clamp(change, -slight, slight);
}

Season changed_by(const Season& season, const Season& from, const Season& to) {
    const ClimateMap warmer_c = (to.temperature_c - from.temperature_c).blurred_within(4, 4);
    const ClimateMap wetter_mm = (to.rain_mm - from.rain_mm).blurred_within(4, 4);
    return {ClimateMap::of([&](int row, int column) {
                return season.temperature_c(row, column) + beyond(0.05F, warmer_c(row, column));
            }),
            ClimateMap::of([&](int row, int column) {
                const float rain_mm = season.rain_mm(row, column);
                return std::max(rain_mm + beyond(0.01F * rain_mm, wetter_mm(row, column)),
                                0.02F * rain_mm);
            })};
}

} // namespace

std::array<Season, 3> seasons_of(const Geography& geography, double axial_tilt_deg) {
    const ClimateMap current_c = current_warmth_c(geography);
    std::array<Season, 3> seasons;
    tbb::parallel_for(0, 3, [&](int k) {
        seasons[k] =
            Workings(geography, current_c, axial_tilt_deg, sun_of(k, axial_tilt_deg)).season();
    });
    return seasons;
}

// Reaches would add up if one change fed the next. So the air is carried by the old winds, from the
// old currents, and only then meets the new lift and the new coasts.
SeasonsChange seasons_change(const Geography& was, const Geography& now, double axial_tilt_deg) {
    const ClimateMap current_c = current_warmth_c(was);
    const ClimateMap new_coasts_c = coastal_warmth_c(now) - coastal_warmth_c(was);
    SeasonsChange change;
    tbb::parallel_for(0, 3, [&](int k) {
        const float sun = sun_of(k, axial_tilt_deg);
        const Workings old(was, current_c, axial_tilt_deg, sun);
        const ClimateMap lift = lift_of(now, Circulation(now, old.systems.after(was, now)), sun);
        AirMasses air = old.air.after(was, now, old.wind, current_c, old.lift);
        air.current_warmth_c = air.current_warmth_c + new_coasts_c;
        change.was[k] = old.season();
        change.now[k] =
            changed_by(change.was[k], old.weather, weather_of(now, air, lift, axial_tilt_deg, sun));
    });
    return change;
}

} // namespace hexplanet
