#pragma once

#include "mesh/surface/surface.hpp"

#include <glm/gtc/type_precision.hpp>

namespace hexplanet {

/// The picture that is laid on a distant mesh, row by row.
struct PatchTexture {
    /// The lattice steps from texel to texel. At 1, each texel is one cell.
    int stride = 1;
    glm::ivec2 size{};
    /// With the share of water as alpha.
    std::vector<glm::u8vec4> colours;
    /// As pack_slope() gives them, plus 128. Alpha has a bit for each edge that a river crosses,
    /// and the river's width in its top two.
    std::vector<glm::u8vec4> slopes;
};

/// Where cells blend, rivers tint them; otherwise they are lines. Borders tint all but large cells.
/// `rough` is `blended` with up to four times the stride.
enum class CellSize : std::uint8_t { rough, blended, small, large };

PatchTexture build_distant_texture(const Surface& surface, const Patch& patch, CellSize cells);

} // namespace hexplanet
