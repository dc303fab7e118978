#pragma once

// Trigonometry in degrees from +, −, × and ÷ alone, which unlike libm's is the same everywhere.

#include <hexplanet/grid.hpp>

#include <numbers>

namespace hexplanet::angles {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// The Taylor coefficients of cos x (first_power 0) or sin x / x (first_power 1), in powers of x².
template <class Real, std::size_t count>
consteval std::array<Real, count> taylor_series(int first_power) {
    std::array<Real, count> coefficients{};
    double term = 1;
    for (int power = first_power; Real & coefficient : coefficients) {
        coefficient = static_cast<Real>(term);
        term /= -(power + 1) * (power + 2);
        power += 2;
    }
    return coefficients;
}

/// The angle of (x,y), from −180 to 180. Zeros of either sign count as positive.
double atan2_deg(double y, double x);

/// to_lat_lon() for a vector known to be of moderate length.
LatLon place_of(const glm::dvec3& direction);

/// The vector scaled so that its largest component is ±1. Throws if it is zero or not finite.
glm::dvec3 rescaled(const glm::dvec3& direction);

} // namespace hexplanet::angles
