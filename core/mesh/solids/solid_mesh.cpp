#include "mesh/solids/solid_mesh.hpp"

#include "base/colour/ramp.hpp"

namespace hexplanet {

PatchMesh build_solid_mesh(const Polyhedron& solid) {
    PatchMesh mesh;
    for (std::size_t face = 0; face < solid.face_count(); ++face) {
        const std::span<const Polyhedron::Index> corners = solid.face(face);
        const auto sides = static_cast<std::uint32_t>(corners.size());
        const auto corner = [&](std::uint32_t k) { return solid.vertices[corners[k % sides]]; };
        glm::dvec3 normal(0);
        for (std::uint32_t k = 0; k < sides; ++k) {
            normal += cross(corner(k), corner(k + 1));
        }
        PatchVertex vertex;
        vertex.normal = pack_unit(normalize(normal));
        vertex.colour = rgb(sides == 3   ? 0xc9d2df
                            : sides == 5 ? 0xe69f00
                            : sides == 6 ? 0x56a0d8
                                         : 0x3fae86);
        vertex.base = solid.face_middle(face);
        const std::uint32_t middle = mesh.next_index();
        mesh.vertices.push_back(vertex);
        vertex.offset.x = PatchVertex::offset_steps;
        for (std::uint32_t k = 0; k < sides; ++k) {
            vertex.base = corner(k);
            mesh.vertices.push_back(vertex);
            mesh.add_triangle(middle, middle + 1 + k, middle + 1 + (k + 1) % sides);
        }
    }
    mesh.skirt_start = mesh.indices.size();
    return mesh;
}

} // namespace hexplanet
