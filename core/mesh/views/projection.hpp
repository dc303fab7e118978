#pragma once

#include "mesh/views/view_style.hpp"

#include <optional>

namespace hexplanet {

/// How a line of latitude lies on a map of the unit sphere. Both projections keep it straight and
/// evenly divided, so a place is at x = longitude · scale.
struct Parallel {
    double y = 0;
    double scale = 1;
};

Parallel parallel_at(Projection projection, double lat_rad);
/// Nothing beyond the poles.
std::optional<double> latitude_rad_at(Projection projection, double y);

} // namespace hexplanet
