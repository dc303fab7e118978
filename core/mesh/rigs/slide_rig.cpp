#include "mesh/rigs/slide_rig.hpp"

#include "mesh/views/view.hpp"

namespace hexplanet {

Camera SlideRig::above_ground(const Scene& scene) const {
    const glm::dvec2 reach = make_view(scene)->half_extent();
    Camera camera;
    camera.distance_radii =
        std::max(scene.camera.distance_radii, 1 + 3 * scene.surface->grid().cell_width_rad());
    camera.anchor = scene.camera.anchor;
    camera.shift = clamp(scene.camera.shift, -reach, reach);
    return camera;
}

Camera SlideRig::seeing_all(const Scene& scene, double covered_px) const {
    glm::dvec2 half_px = 0.5 * glm::dvec2(scene.size.width, scene.size.height);
    const double inset_px = 0.5 * std::min(covered_px, half_px.x);
    half_px.x -= inset_px;
    const glm::dvec2 units_per_px = 1.03 * make_view(scene)->half_extent() / half_px;
    const double unit_per_px = std::max(units_per_px.x, units_per_px.y);
    Camera camera = scene.camera;
    camera.distance_radii = 1 + Lens(scene.camera, scene.size).focal_px() * unit_per_px;
    camera.shift = {-inset_px * unit_per_px, 0};
    return camera;
}

Camera SlideRig::centred(const Scene& scene) const {
    Camera camera = scene.camera;
    const double unit_per_px = (camera.distance_radii - 1) / Lens(camera, scene.size).focal_px();
    const glm::dvec2 seen = unit_per_px * glm::dvec2(scene.size.width, scene.size.height);
    camera.shift *= glm::dvec2(greaterThan(2. * make_view(scene)->half_extent(), seen));
    return camera;
}

Camera SlideRig::looking_at(const Scene& scene, LatLon place) const {
    // Where the place lies may depend on the anchor.
    Scene turned = scene;
    turned.camera.anchor = to_direction(place);
    turned.camera.shift = make_view(turned)->spot(turned.camera.anchor).position;
    return turned.camera;
}

Camera SlideRig::panned(Camera camera, const glm::dvec3& axis, double by_rad) const {
    camera.shift += by_rad * glm::dvec2(axis.y, -axis.x);
    return camera;
}

glm::dvec3 SlideRig::grip_at(const Scene& scene, glm::dvec2 pixel) const {
    return Lens(scene.camera, scene.size).ray_through(pixel).on_plane();
}

Camera SlideRig::holding(const Scene& scene, const glm::dvec3& point, glm::dvec2 pixel) const {
    Camera camera = scene.camera;
    camera.shift += glm::dvec2(point - grip_at(scene, pixel));
    return camera;
}

} // namespace hexplanet
