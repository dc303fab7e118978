#include <hexplanet/linear_light.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace hexplanet {
namespace {

/// Five to each sRGB level even among the darkest, where levels are closest.
constexpr int light_steps = 1 << 14;

double light_of(double level) {
    const double share = level / 255;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
}

struct Tables {
    std::array<float, 256> light{};
    std::array<std::uint8_t, light_steps + 1> level{};

    Tables() {
        auto* next = level.begin();
        for (int k = 0; k < 256; ++k) {
            light[k] = static_cast<float>(light_of(k));
            const auto end = static_cast<int>(std::lround(light_of(k + 0.5) * light_steps));
            next = std::fill_n(next, std::min(end, light_steps + 1) - (next - level.begin()), k);
        }
    }
};

const Tables& tables() {
    static const Tables made;
    return made;
}

} // namespace

glm::vec3 to_linear_light(Colour colour) {
    const auto& light = tables().light;
    return {light[colour.r], light[colour.g], light[colour.b]};
}

Colour from_linear_light(const glm::vec3& light) {
    const auto level = [&levels = tables().level](float share) {
        return levels[static_cast<int>(std::clamp(share, 0.0F, 1.0F) * light_steps)];
    };
    return {level(light.x), level(light.y), level(light.z)};
}

} // namespace hexplanet
