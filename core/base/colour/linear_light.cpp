#include "base/colour/linear_light.hpp"

#include <cmath>

namespace hexplanet {
namespace {

double light_of(double level) {
    const double share = level / 255;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
}

} // namespace

SrgbTables::SrgbTables() {
    auto* next = level.begin();
    for (int k = 0; k < 256; ++k) {
        light[k] = static_cast<float>(light_of(k));
        const auto end = static_cast<int>(std::lround(light_of(k + 0.5) * light_steps));
        next = std::fill_n(next, std::min(end, light_steps + 1) - (next - level.begin()), k);
    }
}

} // namespace hexplanet
