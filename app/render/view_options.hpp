#pragma once

#include "mesh/solids/construction.hpp"
#include "mesh/views/scene.hpp"

#include <optional>

namespace hexplanet {

/// How the user asks to see a planet.
struct ViewOptions {
    static constexpr int max_side_px = 8192;
    static constexpr double max_distance_radii = 100;

    SizePx size{1280, 720};
    /// Unset, the most varied place is chosen.
    std::optional<LatLon> look_at;
    /// Unset, the whole globe fits.
    std::optional<double> distance_radii;
    double tilt_deg = 0;
    Relief relief;
    Look look;
    Sun sun;
    /// Unset, it follows the display's density.
    std::optional<double> prism_px;
    /// Unset, the renderer chooses.
    std::optional<Quality> quality;
    /// Its solid comes from `steps`.
    ViewStyle style;
    std::vector<Step> steps;
};

/// Throws std::invalid_argument for a value out of range.
void validate(const ViewOptions& options);

/// The scene that the options describe, with its camera above the ground. A panel covers
/// `covered_px` of its left.
Scene make_scene(std::shared_ptr<const Surface> surface, const ViewOptions& options,
                 Quality default_quality, double covered_px = 0);

} // namespace hexplanet
