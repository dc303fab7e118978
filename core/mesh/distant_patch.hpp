#pragma once

#include "mesh/patch_mesh.hpp"
#include "mesh/surface.hpp"

namespace hexplanet {

/// A coarse grid of triangles through some of a patch's cell centres.
PatchMesh build_distant_mesh(const Surface& surface, const Patch& patch);

/// The picture that is laid on a distant mesh, row by row.
struct PatchTexture {
    /// The lattice steps from texel to texel. At 1, each texel is one cell.
    int stride = 1;
    glm::ivec2 size{};
    /// With the share of water as alpha.
    std::vector<glm::u8vec4> colours;
    /// As pack_slope() gives them, plus 128.
    std::vector<glm::u8vec4> slopes;
};

PatchTexture build_distant_texture(const Surface& surface, const Patch& patch);

/// The lattice node whose hexagon holds a point of the lattice's plane.
glm::ivec2 nearest_node(glm::dvec2 lattice);

} // namespace hexplanet
