#include "mesh/prism.hpp"
#include "mesh/skirt.hpp"
#include "mesh/view.hpp"

namespace hexplanet {
namespace {

double angle_rad(const glm::dvec3& a, const glm::dvec3& b) {
    return std::atan2(length(cross(a, b)), dot(a, b));
}

double third_side(double a, double b, double between_rad) {
    return std::hypot(a - b * std::cos(between_rad), b * std::sin(between_rad));
}

class GlobeView final : public View {
public:
    explicit GlobeView(const Scene& scene)
        : surface_(*scene.surface), relief_(scene.relief), lens_(scene.camera, scene.size),
          flatness_(std::cos(0.7 * surface_.grid().cell_width_rad())) {}

    glm::dvec3 place(const PatchVertex& vertex, int /*square*/) const override {
        return glm::dvec3(vertex.base) * relief_.radius_at(vertex.level_m);
    }

    std::optional<Sighting> sight(const Patch& patch) const override {
        const auto [axis, spread_rad] = cone(patch);
        const LevelRange levels = surface_.levels(patch);
        const double top = relief_.radius_at(levels.highest_m) / std::sqrt(flatness_);
        const double eye_radius = length(lens_.eye());
        const double away_rad = std::max(0., angle_rad(axis, lens_.eye()) - spread_rad);

        // Flat faces sag, so what hides the far side is a little smaller than the unit sphere.
        const double core = flatness_ * 0.9999;
        if (away_rad > std::acos(core / eye_radius) + std::acos(core / top)) {
            return std::nullopt;
        }
        const double foot = relief_.radius_at(surface_.floor_m(patch)) *
                            (1 - Skirt::depth_radii(surface_.grid(), patch));
        const double middle = 0.5 * (top + foot) * std::max(0., std::cos(spread_rad));
        const Sphere bounds{axis * middle, std::max(third_side(middle, top, spread_rad),
                                                    third_side(middle, foot, spread_rad))};
        if (!lens_.may_see(bounds)) {
            return std::nullopt;
        }
        const double nearest_radius = std::clamp(
            eye_radius * std::cos(away_rad), relief_.radius_at(levels.lowest_m) * flatness_, top);
        return Sighting{bounds, third_side(eye_radius, nearest_radius, away_rad)};
    }

private:
    struct Cone {
        glm::dvec3 axis;
        double spread_rad;
    };

    Cone cone(const Patch& patch) const {
        const Grid& grid = surface_.grid();
        const std::array<glm::dvec3, 4> corners = patch.corners(grid);
        const glm::dvec3 axis = normalize(corners[0] + corners[1] + corners[2] + corners[3]);
        double least_cosine = 1;
        for (const glm::dvec3& corner : corners) {
            least_cosine = std::min(least_cosine, dot(axis, corner));
        }
        return {axis, std::acos(least_cosine) + 0.7 * grid.cell_width_rad() +
                          Skirt::flare_rad(grid, patch)};
    }

    const Surface& surface_;
    Relief relief_;
    Lens lens_;
    /// No part of a top is nearer the planet's centre than this share of its cell's radius.
    double flatness_;
};

} // namespace

std::unique_ptr<View> make_view(const Scene& scene) {
    return std::make_unique<GlobeView>(scene);
}

} // namespace hexplanet
