#pragma once

#include "mesh/views/view.hpp"

namespace hexplanet {

/// The planet projected onto the plane. A vertex's base is its longitude in radians and its
/// Parallel's y and scale, so moving the meridian rebuilds nothing. A square that crosses the
/// map's edge is drawn on both sides, and clipped.
class MapView final : public View {
public:
    using View::View;

    /// Square q spans 36° to either side of this. Its vertices' longitudes do not wrap.
    static double middle_lon_rad(int square) { return glm::radians(36. * (square + 1)); }

    glm::dvec3 place(const PatchVertex& vertex, int square) const override;
    std::vector<Placement> placements(int square) const override;
    std::optional<Sighting> sight(const Patch& patch) const override;
    glm::dvec2 half_extent() const override;
    Spot spot(const glm::dvec3& direction) const override;
    std::optional<Cell> cell_on_plane(glm::dvec2 point) const override;

private:
    /// From −π to π.
    double from_meridian_rad(double lon_rad) const;
};

} // namespace hexplanet
