#include "render/view_options.hpp"

#include "mesh/scenic_place.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {
namespace {

void require_within(std::string_view what, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
        throw std::invalid_argument(fmt::format("{} {} is out of range; give a value from {} to {}",
                                                what, value, least, most));
    }
}

double distance_to_fit(SizePx size, Relief relief) {
    const double narrowing = std::min(1., 1. * size.width / size.height);
    const double half_view_rad =
        std::atan(narrowing * std::tan(glm::radians(Lens::field_of_view_deg) / 2));
    return 1.07 * relief.radius_at(5000) / std::sin(half_view_rad);
}

} // namespace

void validate(const ViewOptions& options) {
    require_within("the width", options.size.width, 1, ViewOptions::max_side_px);
    require_within("the height", options.size.height, 1, ViewOptions::max_side_px);
    require_within("the distance", options.distance_radii.value_or(1), 1,
                   ViewOptions::max_distance_radii);
    require_within("the tilt", options.tilt_deg, 0, ViewOptions::max_tilt_deg);
    require_within("the relief", options.relief.share, 0, Relief::max_share);
    require_within("the prism threshold", options.prism_px.value_or(0), 0, 1e6);
    require_within("the sun's bearing", options.sun.bearing_deg, -360, 360);
    require_within("the sun's height", options.sun.height_deg, -90, 90);
    if (options.look_at) {
        require_within("the latitude", options.look_at->lat, -90, 90);
        require_within("the longitude", options.look_at->lon, -1e6, 1e6);
    }
}

Scene make_scene(std::shared_ptr<const Surface> surface, const ViewOptions& options,
                 double default_prism_px) {
    validate(options);
    Camera camera;
    camera.orientation =
        facing(options.look_at ? *options.look_at : scenic_place(surface->planet()));
    camera.distance_radii =
        options.distance_radii.value_or(distance_to_fit(options.size, options.relief));
    camera.tilt_rad = glm::radians(options.tilt_deg);
    Scene scene{std::move(surface),
                camera,
                options.size,
                options.relief,
                options.prism_px.value_or(default_prism_px),
                options.sun};
    scene.camera = above_ground(scene);
    return scene;
}

} // namespace hexplanet
