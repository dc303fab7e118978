#pragma once

#include "world/layers/layers.hpp"

#include <functional>

namespace hexplanet {

/// The choices that are built into a Surface.
struct Look {
    /// What the colours show.
    std::reference_wrapper<const Layer> layer = terrain_layer();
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
