#pragma once

namespace hexplanet {

/// How tall heights are drawn.
struct Relief {
    static constexpr double max_share = 0.5;

    /// The share of the planet's radius that 10 000 m takes.
    double share = 0.05;

    double radii_per_metre() const { return share / 10'000; }
    double radius_at(double level_m) const { return 1 + radii_per_metre() * level_m; }
    friend bool operator==(Relief, Relief) = default;
};

} // namespace hexplanet
