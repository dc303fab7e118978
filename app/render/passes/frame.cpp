#include "render/passes/frame.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace hexplanet {
namespace {

glm::dvec3 sun_direction(const Scene& scene) {
    const double bearing_rad = glm::radians(scene.sun.bearing_deg);
    const double height_rad = glm::radians(scene.sun.height_deg);
    return scene.camera.orientation * glm::dvec3(std::sin(bearing_rad) * std::cos(height_rad),
                                                 std::cos(bearing_rad) * std::cos(height_rad),
                                                 std::sin(height_rad));
}

} // namespace

Frame::Frame(Scene scene, std::vector<ChosenPatch> patches)
    : scene_(std::move(scene)), lens_(scene_.camera, scene_.size), patches_(std::move(patches)) {
    if (scene_.style.shows_wires()) {
        for (ChosenPatch chosen : std::vector(patches_)) {
            if (chosen.as_prisms()) {
                chosen.detail = Detail::wires;
                patches_.push_back(chosen);
            }
        }
    }

    // The depth range hugs what is in view, to keep its precision close to the ground.
    const double corner_cosine = -dot(lens_.ray_through({0, 0}).direction, lens_.axes()[2]);
    const double nearest = patches_.empty() ? 0 : patches_.front().sighting.distance;
    const double clearance = std::min(0.3 * scene_.surface->grid().cell_width_rad(), 0.02);
    near_ = corner_cosine * std::max(0.7 * nearest, clearance);
    far_ = patches_.empty() ? length(lens_.eye()) + 1 : 2 * near_;
    for (const ChosenPatch& chosen : patches_) {
        const Sphere& bounds = chosen.sighting.bounds;
        far_ = std::max(far_, distance(bounds.centre, lens_.eye()) + bounds.radius);
    }
}

void Frame::use(const Program& program) const {
    const glm::dmat4 projection =
        glm::perspective(glm::radians(Lens::field_of_view_deg),
                         static_cast<double>(scene_.size.width) / scene_.size.height, near_, far_);
    const glm::vec3 eye(lens_.eye());
    const double relief =
        scene_.surface->look().layer.get().shades_relief ? scene_.relief.share : 0;
    program.use(traits_of(scene_.style).shader_defines);
    program.set("eye", eye);
    program.set("eye_remainder", glm::vec3(lens_.eye() - glm::dvec3(eye)));
    program.set("clip_from_eye", glm::mat4(projection * glm::dmat4(transpose(lens_.axes()))));
    program.set("near_and_far", glm::vec2(near_, far_));
    program.set("radii_per_metre", static_cast<float>(scene_.relief.radii_per_metre()));
    program.set("sun", glm::vec3(sun_direction(scene_)));
    program.set("cell_width", static_cast<float>(scene_.surface->grid().cell_width_rad()));
    program.set("focal_px", static_cast<float>(lens_.focal_px()));
    program.set("density", static_cast<float>(scene_.density));
    program.set("slope_shading", static_cast<float>(2.2 * relief / (relief + Relief{}.share)));
}

std::size_t Frame::draw(const Program& in_use, const GpuMesh& mesh, int square,
                        bool with_skirt) const {
    in_use.set("square", static_cast<float>(square));
    std::vector<SquarePlacement> placements = view_->placements(square);
    if (placements.empty()) {
        return mesh.draw(with_skirt);
    }
    in_use.set("grid_n", static_cast<float>(scene_.surface->grid().n()));
    in_use.set("space_colour", space_colour);
    glEnable(GL_CLIP_DISTANCE0);
    glEnable(GL_CLIP_DISTANCE1);
    std::size_t triangles = 0;
    for (SquarePlacement& placement : placements) {
        placement.from_lattice[2] -= lens_.eye();
        in_use.set("from_base", glm::mat3(placement.from_base));
        in_use.set("from_lattice", glm::mat3(placement.from_lattice));
        in_use.set("flat_up", glm::vec3(placement.flat_up));
        in_use.set("is_projected", placement.is_projected ? 1.F : 0.F);
        in_use.set("lon_shift", static_cast<float>(placement.lon_shift_rad));
        in_use.set("guest_presence", static_cast<float>(placement.guest_presence));
        triangles += mesh.draw(false);
    }
    glDisable(GL_CLIP_DISTANCE0);
    glDisable(GL_CLIP_DISTANCE1);
    return triangles;
}

} // namespace hexplanet
