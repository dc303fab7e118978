#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace hexplanet {

/// What the cells' colours show.
enum class Layer : std::uint8_t { terrain, elevation, temperature, moisture, region, area, sheet };

/// What users call each layer, indexed by the enum.
std::span<const std::string_view> layer_names();

/// The choices that are built into a Surface.
struct Look {
    Layer layer = Layer::terrain;
    /// Rounds levels up to steps. The planet's data stays as it is.
    bool terraces = true;
    friend bool operator==(Look, Look) = default;
};

/// Where the light comes from. It stays with the viewer, so the side in view is the lit one.
struct Sun {
    /// Clockwise from the top of the picture.
    double bearing_deg = 315;
    /// Above the horizon at the picture's centre, from −90 to 90.
    double height_deg = 48;
    friend bool operator==(Sun, Sun) = default;
};

} // namespace hexplanet
