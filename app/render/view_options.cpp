#include "render/view_options.hpp"

#include "mesh/views/scenic_place.hpp"
#include "mesh/views/view_traits.hpp"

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

} // namespace

void validate(const ViewOptions& options) {
    require_within("the width", options.size.width, 1, ViewOptions::max_side_px);
    require_within("the height", options.size.height, 1, ViewOptions::max_side_px);
    require_within("the distance", options.distance_radii.value_or(1), 1,
                   ViewOptions::max_distance_radii);
    require_within("the tilt", options.tilt_deg, 0, Camera::max_tilt_deg);
    require_within("the relief", options.relief.share, 0, Relief::max_share);
    require_within("the prism threshold", options.prism_px.value_or(0), 0, 1e6);
    require_within("the sun's bearing", options.sun.bearing_deg, -360, 360);
    require_within("the sun's height", options.sun.height_deg, -90, 90);
    require_within("the unfolding", options.style.unfolding, 0, ViewStyle::max_unfolding);
    require_within("the meridian", options.style.meridian_deg, -360, 360);
    if (options.look_at) {
        require_within("the latitude", options.look_at->lat, -90, 90);
        require_within("the longitude", options.look_at->lon, -1e6, 1e6);
    }
}

Scene make_scene(std::shared_ptr<const Surface> surface, const ViewOptions& options,
                 Quality default_quality, double covered_px) {
    validate(options);
    Scene scene{std::move(surface), {},         options.size, options.relief,
                options.prism_px,   options.sun};
    scene.quality = options.quality.value_or(default_quality);
    scene.style = options.style;
    scene.style.solid = std::make_shared<Polyhedron>(construct(options.steps, max_drawn_faces));
    scene.camera = seeing_all(scene, covered_px);
    if (options.look_at || options.distance_radii || traits_of(scene.style).has_far_side) {
        scene.camera = looking_at(scene, options.look_at ? *options.look_at
                                                         : scenic_place(scene.surface->planet()));
    }
    scene.camera.distance_radii = options.distance_radii.value_or(scene.camera.distance_radii);
    scene.camera.tilt_rad = glm::radians(options.tilt_deg);
    scene.camera = above_ground(scene);
    return scene;
}

} // namespace hexplanet
