#pragma once

#include "mesh/patches/patch_mesh.hpp"
#include "mesh/surface/surface.hpp"

namespace hexplanet {

/// The apron round a patch. It reaches below every neighbour, and flares out under them so that
/// it closes gaps seen from straight above as well.
class Skirt {
public:
    Skirt(const Surface& surface, const Patch& patch);

    /// How far it reaches below its floor: past the sag of a coarser neighbour's flat triangles.
    static double depth_radii(const Grid& grid, const Patch& patch);
    static double flare_rad(const Grid& grid, const Patch& patch) {
        return 0.5 * depth_radii(grid, patch);
    }

    /// Hangs a piece from an edge that runs counter-clockwise round the patch.
    void hang(PatchMesh& mesh, PatchVertex from, PatchVertex to) const;

private:
    glm::vec3 middle_;
    float depth_radii_;
    float flare_rad_;
    std::int16_t floor_m_;
};

} // namespace hexplanet
