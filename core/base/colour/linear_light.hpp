#pragma once

#include <hexplanet/colour.hpp>

#include <glm/vec3.hpp>

#include <algorithm>
#include <array>

namespace hexplanet {

/// Lets the conversions below be inlined in loops over pixels.
struct SrgbTables {
    /// Five to each sRGB level even among the darkest, where levels are closest.
    static constexpr int light_steps = 1 << 14;

    SrgbTables();
    static const SrgbTables& get() {
        static const SrgbTables made;
        return made;
    }

    std::array<float, 256> light{};
    std::array<std::uint8_t, light_steps + 1> level{};
};

/// Red, green and blue from 0 to 1, in proportion to the light given off, so that they can be
/// mixed.
inline glm::vec3 to_linear_light(Colour colour) {
    const auto& light = SrgbTables::get().light;
    return {light[colour.r], light[colour.g], light[colour.b]};
}

/// Undoes to_linear_light() exactly. Values outside 0 to 1 are clamped.
inline Colour from_linear_light(const glm::vec3& light) {
    const auto level = [&levels = SrgbTables::get().level](float share) {
        return levels[static_cast<int>(std::clamp(share, 0.0F, 1.0F) * SrgbTables::light_steps)];
    };
    return {level(light.x), level(light.y), level(light.z)};
}

} // namespace hexplanet
