// Chains of operations that start from the icosahedron.
#pragma once

#include "mesh/solids/polyhedron.hpp"

#include <string_view>

namespace hexplanet {

enum class Step : std::uint8_t { subdivide, project, dual, truncate };
/// What users call each, indexed by the enum.
std::span<const std::string_view> step_names();

inline constexpr std::size_t max_steps = 64;
inline constexpr std::size_t max_faces = 6'000'000;
inline constexpr std::size_t max_drawn_faces = 25'000;

/// Throws std::invalid_argument, before any work, for a step that cannot apply, too many steps, or
/// more than `face_limit` faces on the way.
Polyhedron construct(std::span<const Step> steps, std::size_t face_limit = max_faces);

struct FaceSummary {
    std::size_t faces = 0;
    std::size_t triangles = 0;
    std::size_t pentagons = 0;
    std::size_t hexagons = 0;
    /// The largest hexagon over the smallest, on the unit sphere; of all faces if there is none.
    double area_ratio = 1;
};
FaceSummary summarise(const Polyhedron& solid);

} // namespace hexplanet
