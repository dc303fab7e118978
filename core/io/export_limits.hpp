#pragma once

#include "io/export_options.hpp"

namespace hexplanet {

inline constexpr int max_map_side_px = 65536;
inline constexpr double min_planet_radius = 1e-6;
inline constexpr double max_planet_radius = 1e12;

/// Throws std::invalid_argument for a map's size, a relief or a radius that is out of range.
void validate(const ExportOptions& options);

} // namespace hexplanet
