// Equal Earth is by Šavrič, Patterson and Jenny (2018).
#include "mesh/views/projection.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexplanet {
namespace {

constexpr double a1 = 1.340264;
constexpr double a2 = -0.081106;
constexpr double a3 = 0.000893;
constexpr double a4 = 0.003796;
constexpr double sine_at_pole = std::numbers::sqrt3 / 2;

double height(double theta) {
    const double square = theta * theta;
    return theta * (a1 + square * (a2 + square * square * (a3 + a4 * square)));
}

double slope(double theta) {
    const double square = theta * theta;
    return a1 + square * (3 * a2 + square * square * (7 * a3 + 9 * a4 * square));
}

} // namespace

Parallel parallel_at(Projection projection, double lat_rad) {
    if (projection == Projection::equirectangular) {
        return {lat_rad, 1};
    }
    const double theta = std::asin(sine_at_pole * std::sin(lat_rad));
    return {height(theta), std::cos(theta) / (sine_at_pole * slope(theta))};
}

std::optional<double> latitude_rad_at(Projection projection, double y) {
    if (std::abs(y) > parallel_at(projection, std::numbers::pi / 2).y) {
        return std::nullopt;
    }
    if (projection == Projection::equirectangular) {
        return y;
    }
    double theta = y / a1;
    for (int round = 0; round < 5; ++round) {
        theta -= (height(theta) - y) / slope(theta);
    }
    return std::asin(std::clamp(std::sin(theta) / sine_at_pole, -1., 1.));
}

} // namespace hexplanet
