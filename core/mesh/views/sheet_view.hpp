#pragma once

#include "mesh/views/unfolded_view.hpp"

namespace hexplanet {

/// The five sheets side by side. Each flattens in its own frame while the ring that they stand on
/// unrolls, so no vertex needs a longitude and the poles need no special case. The whole is turned
/// to keep the camera's anchor in front.
class SheetView final : public UnfoldedView {
public:
    static constexpr int sheet_count = 5;

    explicit SheetView(const Scene& scene);

    ViewStyle mesh_style() const override { return {.kind = ViewKind::sheets}; }
    MeshPoint mesh_point(const glm::dvec3& direction, int /*square*/) const override {
        return {direction, direction};
    }
    double edge_error(const MeshPoint& a, const MeshPoint& b,
                      const MeshPoint& middle) const override;
    bool parts_sheets() const override { return true; }

    glm::dvec3 place(const PatchVertex& vertex, int square) const override;
    std::vector<SquarePlacement> placements(int square) const override {
        return {placement(square)};
    }
    std::optional<Sighting> sight(const Patch& patch) const override;
    glm::dvec2 half_extent() const override;
    Spot spot(const glm::dvec3& direction) const override;
    std::optional<Cell> cell_on_plane(glm::dvec2 point) const override;
    bool is_cut_between(glm::dvec2 from_pixel, const CellOnScreen& to,
                        std::size_t steps) const override;

    /// While the style is_flat(): where any (r,s) of a sheet's plane lies, on the sheet or off it.
    glm::dvec3 on_plane(glm::dvec2 r_and_s, int t) const {
        return placement(2 * t).from_lattice * glm::dvec3(r_and_s, 1);
    }

private:
    SquarePlacement placement(int square) const;
    /// From one sheet to the next, once they are flat.
    double pitch() const;
    double flatness() const { return std::min(scene_.style.unfolding, 1.); }
    double squareness() const { return scene_.style.unfolding - flatness(); }

    glm::dmat3 turn_{1};
    glm::dvec3 move_{0};
};

/// The node of a cell on its own sheet. The poles are on sheet 0.
Node home_node(const Grid& grid, Cell cell);

} // namespace hexplanet
