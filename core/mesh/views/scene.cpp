#include "mesh/views/scene.hpp"

#include "mesh/rigs/camera_rig.hpp"
#include "mesh/surface/prism.hpp"

namespace hexplanet {

double top_radius(const Scene& scene, Cell cell) {
    return plane_distance(scene.surface->grid(), cell) *
           scene.relief.radius_at(scene.surface->level_m(cell));
}

Camera above_ground(const Scene& scene) {
    return rig_of(scene).above_ground(scene);
}

Camera seeing_all(const Scene& scene, double covered_px) {
    return rig_of(scene).seeing_all(scene, covered_px);
}

Camera centred(const Scene& scene) {
    return rig_of(scene).centred(scene);
}

Camera looking_at(const Scene& scene, LatLon place) {
    return rig_of(scene).looking_at(scene, place);
}

} // namespace hexplanet
