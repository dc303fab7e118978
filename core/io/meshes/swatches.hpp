#pragma once

#include "io/meshes/prism_mesh.hpp"

#include <atomic>

namespace hexplanet {

/// A square texture with a swatch of each colour that a mesh uses. Where colours are few, swatches
/// are wide enough to keep them apart through an engine's filtering and block compression.
class Swatches {
public:
    /// Throws Cancelled.
    Swatches(const PrismMesh& mesh, ProgressSlice slice);

    /// The centre of a texel in the middle of a used colour's swatch, from the top left.
    glm::vec2 coordinates(Colour colour) const;
    std::string png() const;

private:
    glm::uvec2 corner_px(std::uint32_t swatch) const;

    /// A bit for each of the 2²⁴ colours.
    std::vector<std::atomic<std::uint64_t>> used_;
    /// By word of `used_`: the bits set in earlier words.
    std::vector<std::uint32_t> used_before_;
    std::uint32_t per_row_ = 1;
    std::uint32_t swatch_px_ = 1;
};

} // namespace hexplanet
