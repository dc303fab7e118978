#include "grid/angles.hpp"

#include "vectors/lanes.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>

namespace hexplanet {
namespace {

struct SinCos {
    double sin;
    double cos;
};

/// Exact at multiples of 90°.
SinCos sin_cos(double angle_deg) {
    static constexpr auto cos_series = angles::taylor_series<double, 9>(0);
    static constexpr auto sin_series = angles::taylor_series<double, 9>(1);
    if (std::abs(angle_deg) > 360) {
        angle_deg = std::fmod(angle_deg, 360);
    }
    const int quarters = static_cast<int>(angle_deg * (1.0 / 90) + 4.5) - 4;
    const double x = (angle_deg - 90 * quarters) * angles::radians_per_degree;
    const double sin = x * lanes::polynomial(x * x, sin_series);
    const double cos = lanes::polynomial(x * x, cos_series);
    const std::array cycle{sin, cos, -sin, -cos};
    return {cycle[quarters & 3], cycle[(quarters + 1) & 3]};
}

std::string to_text(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

} // namespace

double angles::atan2_deg(double y, double x) {
    static constexpr std::array<double, 9> atan_of_eighths_deg{0.0,
                                                               7.125016348901798,
                                                               14.036243467926479,
                                                               20.556045219583464,
                                                               26.56505117707799,
                                                               32.005383208083494,
                                                               36.86989764584402,
                                                               41.18592516570965,
                                                               45.0};
    static constexpr std::array series{1.0,     -1.0 / 3,  1.0 / 5, -1.0 / 7,
                                       1.0 / 9, -1.0 / 11, 1.0 / 13};
    // Tables, not branches, unfold the octants: which one comes next cannot be predicted.
    static constexpr std::array<double, 8> octant_start_deg{0, 90, 180, 90, 0, -90, -180, -90};
    static constexpr std::array<double, 8> octant_sense{1, -1, -1, 1, -1, 1, 1, -1};

    const double rise = std::min(std::abs(x), std::abs(y));
    const double run = std::max(std::abs(x), std::abs(y));
    if (run == 0) {
        return 0;
    }
    // Turning back by the nearest tabulated slope leaves one below 1/16, where the series is short.
    const int eighths = static_cast<int>(rise / run * 16 + 1) / 2;
    const double slope = eighths / 8.0;
    const double rest = (rise - slope * run) / (run + slope * rise);
    const double angle_deg =
        atan_of_eighths_deg[eighths] +
        rest * (180 / std::numbers::pi) * lanes::polynomial(rest * rest, series);
    const int octant = int{std::abs(y) > std::abs(x)} + 2 * int{x < 0} + 4 * int{y < 0};
    return octant_start_deg[octant] + octant_sense[octant] * angle_deg;
}

LatLon angles::place_of(const glm::dvec3& direction) {
    const double from_axis = std::sqrt(direction.x * direction.x + direction.z * direction.z);
    const double lon = atan2_deg(-direction.z, direction.x);
    return {atan2_deg(direction.y, from_axis), lon == -180 ? 180 : lon};
}

glm::dvec3 angles::rescaled(const glm::dvec3& direction) {
    const double x = direction.x;
    const double y = direction.y;
    const double z = direction.z;
    const double largest = std::max(std::max(std::abs(x), std::abs(y)), std::abs(z));
    if (largest == 0 || !std::isfinite(x) || !std::isfinite(y) || !std::isfinite(z)) {
        throw std::invalid_argument("the vector (" + to_text(x) + "," + to_text(y) + "," +
                                    to_text(z) + ") has no direction; use a finite, non-zero one");
    }
    return {x / largest, y / largest, z / largest};
}

glm::dvec3 to_direction(LatLon place) {
    if (!std::isfinite(place.lat) || !std::isfinite(place.lon)) {
        throw std::invalid_argument("latitude " + to_text(place.lat) + ", longitude " +
                                    to_text(place.lon) +
                                    " is not a place; use finite numbers of degrees");
    }
    if (std::abs(place.lat) > 90) {
        throw std::out_of_range("latitude " + to_text(place.lat) +
                                " is out of range; use -90 to 90, and put latitude first");
    }
    const SinCos lat = sin_cos(place.lat);
    const SinCos lon = sin_cos(place.lon);
    // Adding to zero turns −0 into 0.
    return {0 + lat.cos * lon.cos, lat.sin, 0 - lat.cos * lon.sin};
}

LatLon to_lat_lon(const glm::dvec3& direction) {
    return angles::place_of(angles::rescaled(direction));
}

} // namespace hexplanet
