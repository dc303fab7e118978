#pragma once

#include "mesh/views/unfolded_view.hpp"

namespace hexplanet {

/// The planet projected onto the plane. A vertex's base is its longitude in radians and its
/// Parallel's y and scale, so moving the meridian rebuilds nothing. A square that crosses the
/// map's edge is drawn on both sides, and clipped.
class MapView final : public UnfoldedView {
public:
    using UnfoldedView::UnfoldedView;

    ViewStyle mesh_style() const override {
        return {.kind = ViewKind::map, .projection = scene_.style.projection};
    }
    MeshPoint mesh_point(const glm::dvec3& direction, int square) const override;
    double edge_error(const MeshPoint& a, const MeshPoint& b,
                      const MeshPoint& middle) const override;
    bool needs_cell_edges(const Patch& patch, int fineness) const override;
    bool parts_sheets() const override { return false; }

    glm::dvec3 place(const PatchVertex& vertex, int square) const override;
    std::vector<SquarePlacement> placements(int square) const override;
    std::optional<Sighting> sight(const Patch& patch) const override;
    glm::dvec2 half_extent() const override;
    Spot spot(const glm::dvec3& direction) const override;
    std::optional<Cell> cell_on_plane(glm::dvec2 point) const override;
    bool is_cut_between(glm::dvec2 from_pixel, const CellOnScreen& to,
                        std::size_t steps) const override;

private:
    /// From −π to π.
    double from_meridian_rad(double lon_rad) const;
};

} // namespace hexplanet
