#include "io/export_limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace hexplanet {

void validate(const ExportOptions& options) {
    const auto [width, height] = options.size.value_or(SizePx{1, 1});
    if (std::min(width, height) < 1 || std::max(width, height) > max_map_side_px) {
        throw std::invalid_argument(
            fmt::format("a map of {}x{} is out of range; give each side from 1 to {} pixels", width,
                        height, max_map_side_px));
    }
    if (!(options.relief.share >= 0 && options.relief.share <= Relief::max_share)) {
        throw std::invalid_argument(
            fmt::format("the relief {} is out of range; give a value from 0 to {}",
                        options.relief.share, Relief::max_share));
    }
    const double radius = options.planet_radius;
    if (!(radius >= min_planet_radius && radius <= max_planet_radius)) {
        throw std::invalid_argument(
            fmt::format("the planet radius {} is out of range; give a value from {:g} to {:g}",
                        radius, min_planet_radius, max_planet_radius));
    }
}

} // namespace hexplanet
