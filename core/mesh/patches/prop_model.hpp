#pragma once

#include <hexplanet/tile_set.hpp>

#include <glm/glm.hpp>

#include <vector>

namespace hexplanet {

/// In cell widths, with +Z up and the origin on the middle of the top.
struct PropVertex {
    glm::vec3 position;
    /// Zero for the prop's shadow, which the shader flattens onto the top.
    glm::vec3 normal;
    /// Alpha is the share of the tile's own colour.
    glm::vec4 colour;
};

/// Flat-shaded triangles. Without `detailed`, just enough to be told apart at a few pixels.
std::vector<PropVertex> prop_model(Prop prop, bool detailed);

} // namespace hexplanet
