#pragma once

#include <hexplanet/tile_set.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <map>
#include <vector>

namespace hexplanet {

/// What a vertex belongs to. A mapped top shows a colour map, and so not its tile's texture. The
/// shaders have the same numbers.
enum class Face : std::int8_t { land, water, mapped_land, mapped_water, wall, decal };

/// The one vertex format. Direction, lattice place and level are separate, and the view places
/// them, so neither the relief nor the view is baked in.
struct PatchVertex {
    static constexpr float offset_steps = 96;

    /// Where it lies on the globe at level 0; on a map, see MapView.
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
    /// For a top, its tile; for a prop, dice; for a mark, the outline's eighths of a pixel.
    std::uint8_t detail = 0;

    /// Its (i,j), with the offset.
    glm::dvec2 lattice() const {
        return glm::dvec2(node) + glm::dvec2(offset) / double{offset_steps};
    }
};

/// The offset of a point on a cell's rim: k at corner k, and a fraction along edge k. A pentagon
/// uses five of a hexagon's six sectors.
inline glm::vec2 corner_offset(float turn) {
    constexpr glm::vec2 thirds[] = {{1, -1},  {2, 1},   {1, 2},  {-1, 1},
                                    {-2, -1}, {-1, -2}, {1, -1}, {2, 1}};
    const int corner = static_cast<int>(turn);
    return mix(thirds[corner], thirds[corner + 1], turn - static_cast<float>(corner)) *
           (PatchVertex::offset_steps / 3);
}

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
    /// The middle of each top that a prop stands on.
    std::map<Prop, std::vector<PatchVertex>> props;

    std::size_t index_count(bool with_skirt) const {
        return with_skirt ? indices.size() : skirt_start;
    }
    std::uint32_t next_index() const { return static_cast<std::uint32_t>(vertices.size()); }
    void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        indices.push_back(a);
        indices.push_back(b);
        indices.push_back(c);
    }
    void add_quad(const std::array<PatchVertex, 4>& corners) {
        const std::uint32_t first = next_index();
        vertices.insert(vertices.end(), corners.begin(), corners.end());
        add_triangle(first, first + 1, first + 2);
        add_triangle(first, first + 2, first + 3);
    }
};

} // namespace hexplanet
