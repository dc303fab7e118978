#pragma once

#include "mesh/patches/patch_mesh.hpp"
#include "mesh/views/scene.hpp"

#include <unordered_map>

namespace hexplanet {

/// A point of a square's lattice plane, in parts of a step.
using LatticePoint = glm::ivec2;
inline constexpr int parts_per_step = static_cast<int>(PatchVertex::offset_steps);

/// Turns triangles of one square's lattice into a mesh for an unfolded view. It halves each edge
/// that would stray from the true shape. That depends on the edge alone, so no cracks open.
class LatticeMesher {
public:
    /// `tolerance` is in radii. With a `mark`, vertices are copies of it with offsets from its
    /// node. The mesh and the scene must outlive the mesher.
    LatticeMesher(PatchMesh& mesh, const Scene& scene, int square, double tolerance,
                  std::optional<PatchVertex> mark = std::nullopt)
        : mesh_(mesh), scene_(scene), square_(square), tolerance_(tolerance), mark_(mark) {}

    /// Makes the map reach a little past a rectangle's sides, where a neighbour splits differently.
    void overlap_along(LatticePoint first, LatticePoint last) { overlapped_ = {first, last}; }
    /// Counter-clockwise.
    void add_triangle(LatticePoint a, LatticePoint b, LatticePoint c);
    /// The mark's own hexagon from its corners, with no splitting.
    void add_small_hexagon(const Around<glm::dvec3>& corners);

private:
    struct Point {
        LatticePoint at;
        glm::dvec3 direction;
        /// What the vertex holds, before rounding.
        glm::dvec3 base;
        /// On the map, where it is a whole line.
        bool is_pole = false;
        std::optional<std::uint32_t> index{};
    };

    Point point_towards(LatticePoint at, const glm::dvec3& direction) const;
    Point& point(LatticePoint at);
    double error(const Point& a, const Point& b, const Point& middle) const;
    Point* middle_if_astray(const Point& a, const Point& b);
    void split(Point& a, Point& b, Point& c);
    std::uint32_t index_of(Point& point);
    void emit(Point& a, Point& b, Point& c);
    void overlap_border(Point& from, Point& to);
    bool is_map() const { return scene_.style.kind == ViewKind::map; }

    PatchMesh& mesh_;
    const Scene& scene_;
    int square_;
    double tolerance_;
    std::optional<PatchVertex> mark_;
    std::optional<std::array<LatticePoint, 2>> overlapped_;
    std::unordered_map<std::int64_t, Point> points_;
};

} // namespace hexplanet
