#pragma once

#include <hexplanet/colour.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <vector>

namespace hexplanet {

/// What a vertex belongs to. The shaders have the same numbers.
enum class Face : std::int8_t { land, water, wall };

/// The one vertex format. Direction, lattice place and level are separate, and the view places
/// them, so neither the relief nor the view is baked in.
struct PatchVertex {
    static constexpr float offset_steps = 96;

    /// Where it lies on the globe at level 0.
    glm::vec3 base{};
    std::int16_t level_m = 0;
    /// From its node, in lattice steps of 1/offset_steps.
    glm::i8vec2 offset{};
    /// The (i,j) of its cell.
    glm::u16vec2 node{};
    Colour colour;
    /// From 0 in the dark to 255 in the open; for a mark, the fill's opacity.
    std::uint8_t openness = 255;
    glm::i8vec3 normal{};
    Face face = Face::land;
    /// See pack_slope().
    glm::i8vec3 slope{};
    /// For a mark, the outline's width in eighths of a pixel.
    std::int8_t detail = 0;
};

/// A vector inside the unit ball, in eight bits a part.
inline glm::i8vec3 pack_unit(const glm::vec3& vector) {
    return glm::i8vec3(glm::ivec3(vector * 127.F + 128.5F) - 128);
}

/// The uphill direction in metres a radian, squeezed so that cliffs do not drown gentle slopes.
inline glm::i8vec3 pack_slope(const glm::vec3& uphill_m_per_rad) {
    constexpr float half_strength_m_per_rad = 100'000;
    return pack_unit(uphill_m_per_rad / (length(uphill_m_per_rad) + half_strength_m_per_rad));
}

/// Triangles, counter-clockwise from outside.
struct PatchMesh {
    std::vector<PatchVertex> vertices;
    std::vector<std::uint32_t> indices;
    /// The indices from here on are the skirt, which hangs from the patch's border to close the
    /// gap to a neighbour that is drawn with other detail.
    std::size_t skirt_start = 0;

    std::size_t index_count(bool with_skirt) const {
        return with_skirt ? indices.size() : skirt_start;
    }
    std::uint32_t next_index() const { return static_cast<std::uint32_t>(vertices.size()); }
    void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        indices.push_back(a);
        indices.push_back(b);
        indices.push_back(c);
    }
};

} // namespace hexplanet
