#pragma once

#include "mesh/views/view.hpp"

namespace hexplanet {

/// The planet as it is: round, with its heights.
class GlobeView final : public View {
public:
    using View::View;

    ViewStyle mesh_style() const override { return {}; }
    PatchMesh build_mesh(const ChosenPatch& chosen) const override;
    std::vector<SquareMesh> build_marks(std::span<const Mark> marks) const override;

    glm::dvec3 place(const PatchVertex& vertex, int square) const override;
    std::optional<Sighting> sight(const Patch& patch) const override;
    glm::dvec2 half_extent() const override { return glm::dvec2(scene_.relief.radius_at(5000)); }
    Spot spot(const glm::dvec3& direction) const override;

private:
    /// No part of a top is nearer the planet's centre than this share of its cell's radius.
    double flatness_ = std::cos(0.7 * grid().cell_width_rad());
};

} // namespace hexplanet
