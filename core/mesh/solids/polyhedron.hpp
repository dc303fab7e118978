// Closed polyhedra about the origin, and Conway-style operations on them. They know nothing of the
// grid, and so can check it.
#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace hexplanet {

class Polyhedron {
public:
    using Index = std::uint32_t;

    std::vector<glm::dvec3> vertices;

    std::size_t face_count() const { return starts_.size() - 1; }
    /// Its vertices, counter-clockwise from outside.
    std::span<const Index> face(std::size_t k) const {
        return {corners_.data() + starts_[k], corners_.data() + starts_[k + 1]};
    }
    glm::dvec3 face_middle(std::size_t k) const;
    /// Of the face's shadow on the unit sphere, in steradians.
    double face_area(std::size_t k) const;

    void add_face(std::span<const Index> corners) {
        corners_.insert(corners_.end(), corners.begin(), corners.end());
        starts_.push_back(static_cast<Index>(corners_.size()));
    }

private:
    std::vector<Index> corners_;
    std::vector<Index> starts_{0};
};

/// On the unit sphere, with the vertices where the grid has its pentagons.
Polyhedron icosahedron_solid();

// Each takes time in proportion to the faces.

/// Splits each face, which must be a triangle, into four at the middles of its edges.
Polyhedron subdivide(const Polyhedron& solid);
/// Moves the vertices onto the unit sphere.
Polyhedron project(Polyhedron solid);
/// Gives a face for each vertex, and a vertex above each face's middle, as far out as its corners.
Polyhedron dual(const Polyhedron& solid);
/// Cuts off each vertex, a third of the way along its edges.
Polyhedron truncate(const Polyhedron& solid);

} // namespace hexplanet
