#pragma once

#include "mesh/views/view.hpp"

namespace hexplanet {

/// A place of the planet, as an unfolded view's mesh holds it.
struct MeshPoint {
    glm::dvec3 direction;
    /// The vertex's, before rounding.
    glm::dvec3 base;
    /// A pole that the view stretches into a whole line.
    bool is_pole = false;
};

/// A view with no heights. Its meshes are cut from the lattice until they are true to its shape.
class UnfoldedView : public View {
public:
    using View::View;

    /// The number of doublings from one pixel to a cell's width, rounded up.
    int fineness(double cell_px) const final;
    PatchMesh build_mesh(const ChosenPatch& chosen) const final;
    std::vector<SquareMesh> build_marks(std::span<const Mark> marks) const final;

    virtual MeshPoint mesh_point(const glm::dvec3& direction, int square) const = 0;
    /// In radii: how far a straight edge from `a` to `b` passes from its true middle.
    virtual double edge_error(const MeshPoint& a, const MeshPoint& b,
                              const MeshPoint& middle) const = 0;
    /// Whether a patch is so stretched that its mesh must have the cells' own edges.
    virtual bool needs_cell_edges(const Patch& /*patch*/, int /*fineness*/) const { return false; }
    /// Whether the sheets come apart, so that each must end in whole cells.
    virtual bool parts_sheets() const = 0;
};

} // namespace hexplanet
