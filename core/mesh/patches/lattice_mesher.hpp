#pragma once

#include "mesh/patches/patch_mesh.hpp"
#include "mesh/views/unfolded_view.hpp"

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
    /// node. The mesh and the view must outlive the mesher.
    LatticeMesher(PatchMesh& mesh, const UnfoldedView& view, int square, double tolerance,
                  std::optional<PatchVertex> mark = std::nullopt)
        : mesh_(mesh), view_(view), square_(square), tolerance_(tolerance), mark_(mark) {}

    /// Makes the map reach a little past a rectangle's sides, where a neighbour splits differently.
    void overlap_along(LatticePoint first, LatticePoint last) { overlapped_ = {first, last}; }
    /// Counter-clockwise.
    void add_triangle(LatticePoint a, LatticePoint b, LatticePoint c);
    /// The mark's own hexagon from its corners, with no splitting.
    void add_small_hexagon(const Around<glm::dvec3>& corners);

private:
    struct Point : MeshPoint {
        LatticePoint at;
        std::optional<std::uint32_t> index{};
    };

    Point& point(LatticePoint at);
    Point* middle_if_astray(const Point& a, const Point& b);
    void split(Point& a, Point& b, Point& c);
    std::uint32_t index_of(Point& point);
    void emit(Point& a, Point& b, Point& c);
    void overlap_border(Point& from, Point& to);

    PatchMesh& mesh_;
    const UnfoldedView& view_;
    int square_;
    double tolerance_;
    std::optional<PatchVertex> mark_;
    std::optional<std::array<LatticePoint, 2>> overlapped_;
    std::unordered_map<std::int64_t, Point> points_;
};

} // namespace hexplanet
