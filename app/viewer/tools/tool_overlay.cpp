#include "viewer/tools/tool_overlay.hpp"

#include "viewer/wording.hpp"

#include <hexplanet/shape.hpp>

#include <cmath>

namespace hexplanet {

std::string km_text(double angle_rad) {
    return grouped(std::llround(angle_rad * planet_radius_km)) + " km";
}

} // namespace hexplanet
