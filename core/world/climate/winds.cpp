#include "world/climate/winds.hpp"

#include <tbb/parallel_invoke.h>

#include <cmath>

namespace hexplanet {
namespace {

constexpr int rows = ClimateMap::rows;
constexpr int columns = ClimateMap::columns;

/// Distances are those on a planet of the Earth's size.
constexpr float km_per_row = 111 * ClimateMap::step_deg;
/// How much open sea it takes to moisten the air.
constexpr float fetch_km = 1700;
/// How far inland humidity carries. Forests give their rain back; the sinking air of the
/// subtropics does not.
constexpr ByLatitude reach_km{{6, 6000}, {14, 2600}, {22, 1200}, {34, 1700}, {50, 3600}};

/// The share of its water that air keeps when it is carried from one height to another.
float share_kept(float from_m, float to_m) {
    constexpr float half_at_m = 2000;
    constexpr float scale = half_at_m * half_at_m;
    return to_m <= from_m ? 1 : (scale + from_m * from_m) / (scale + to_m * to_m);
}

/// Where a wind blows to: one of the two steps is 0, and the other 1 or -1.
struct Heading {
    int north = 0;
    int east = 0;
};

/// One wind, followed from square to square.
class Airflow {
public:
    Airflow(const Geography& geography, Heading heading)
        : geography_(geography), heading_(heading),
          // Where seas are few, the ground's own water stands in for them.
          ground_water_(0.5F * geography.landlocked) {
        for (int row = 0; row < rows; ++row) {
            const LatLon place{ClimateMap::place(row, 0).lat, 0};
            const float step_km =
                km_per_row * (heading.east != 0 ? static_cast<float>(to_direction(place).x) : 1);
            const float reach = reach_km(std::abs(static_cast<float>(place.lat)));
            sea_rate_[row] = step_km / (step_km + fetch_km);
            land_rate_[row] = step_km / (step_km + reach);
        }
    }

    /// The squares upwind must have been visited.
    void visit(int row, int column) {
        const int from_row = row - heading_.north;
        const int from_column = column - heading_.east;
        // Air mixes sideways, or every peak would cast a thin streak.
        const float arriving =
            0.4F * leaving_.around(from_row, from_column) +
            0.3F * (leaving_.around(from_row + heading_.east, from_column + heading_.north) +
                    leaving_.around(from_row - heading_.east, from_column - heading_.north));
        const float sea = geography_.sea(row, column);
        const float ground = ground_water_ * (1 + geography_.dampness(row, column));
        const float kept = share_kept(geography_.height_m.around(from_row, from_column),
                                      geography_.height_m(row, column));
        arriving_(row, column) = std::clamp(arriving, 0.0F, 1.0F);
        leaving_(row, column) = arriving * kept + sea * sea_rate_[row] * (1 - arriving) +
                                (1 - sea) * land_rate_[row] * (ground - arriving);
    }

    const ClimateMap& arriving() const { return arriving_; }

private:
    const Geography& geography_;
    Heading heading_;
    float ground_water_;
    /// How far, in one step, the air comes towards the humidity of what lies beneath it.
    std::array<float, rows> sea_rate_{};
    std::array<float, rows> land_rate_{};
    ClimateMap arriving_;
    ClimateMap leaving_ = ClimateMap::of([](int, int) { return 0.5F; });
};

ClimateMap humidity_of_wind(const Geography& geography, Heading heading) {
    Airflow air(geography, heading);
    if (heading.east != 0) {
        // By its second lap the air has forgotten how it started.
        for (int step = 0; step < 2 * columns; ++step) {
            const int column = heading.east > 0 ? step % columns : columns - 1 - step % columns;
            for (int row = 0; row < rows; ++row) {
                air.visit(row, column);
            }
        }
    } else {
        for (int step = 0; step < rows; ++step) {
            for (int column = 0; column < columns; ++column) {
                air.visit(heading.north > 0 ? step : rows - 1 - step, column);
            }
        }
    }
    return air.arriving();
}

} // namespace

Winds::Winds(const Geography& geography) {
    tbb::parallel_invoke([&] { from_west = humidity_of_wind(geography, {.east = 1}); },
                         [&] { from_south = humidity_of_wind(geography, {.north = 1}); },
                         [&] { from_east = humidity_of_wind(geography, {.east = -1}); },
                         [&] { from_north = humidity_of_wind(geography, {.north = -1}); });
}

} // namespace hexplanet
