#include "world/winds.hpp"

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
constexpr AtLatitude reach_km[] = {{6, 6000}, {14, 2000}, {22, 1200}, {34, 1700}, {50, 3600}};

/// The share of its water that air keeps when it is lifted from sea level.
float capacity(float height_m) {
    constexpr float half_at_m = 2000;
    return 1 / (1 + height_m * height_m / (half_at_m * half_at_m));
}

/// One wind, followed from square to square.
class Airflow {
public:
    Airflow(const Geography& geography, Heading heading)
        : geography_(geography), heading_(heading),
          // Where seas are few, the ground's own water stands in for them.
          ground_water_(0.6F * std::max(0.0F, 1 - geography.ocean / 0.3F)) {
        for (int row = 0; row < rows; ++row) {
            const LatLon place{ClimateMap::place(row, 0).lat, 0};
            const float step_km =
                km_per_row * (heading.east != 0 ? static_cast<float>(to_direction(place).x) : 1);
            const float reach = by_latitude(reach_km, std::abs(static_cast<float>(place.lat)));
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
        const float kept = capacity(geography_.height_m(row, column)) /
                           capacity(geography_.height_m.around(from_row, from_column));
        arriving_(row, column) = std::clamp(arriving, 0.0F, 1.0F);
        leaving_(row, column) = arriving * std::min(kept, 1.0F) +
                                sea * sea_rate_[row] * (1 - arriving) +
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

} // namespace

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

} // namespace hexplanet
