// The planet's closed surface as single-precision triangles, for the mesh formats.
#pragma once

#include "base/threads/cell_runs.hpp"
#include "io/export_options.hpp"
#include "mesh/surface/prism.hpp"

#include <string>

namespace hexplanet {

/// One cell's top and the walls below it. Each face has vertices of its own.
struct CellMesh {
    struct Vertex {
        glm::vec3 position;
        /// An index into `normals`.
        std::uint32_t face;
    };
    /// Indices into `vertices`, counter-clockwise from outside.
    using Triangle = glm::vec<3, std::uint8_t>;

    Cell cell;
    Few<glm::vec3, 1 + 6> normals;
    Few<Vertex, 13 + 6 * 6> vertices;
    Few<Triangle, 12 + 6 * 4> triangles;
};

struct MeshCounts {
    std::uint64_t cells = 0;
    std::uint64_t faces = 0;
    std::uint64_t vertices = 0;
    std::uint64_t triangles = 0;

    void add(const CellMesh& mesh) {
        ++cells;
        faces += mesh.normals.size();
        vertices += mesh.vertices.size();
        triangles += mesh.triangles.size();
    }
};

/// A cell's id as texture coordinates: id = u + 2048·v. Half precision holds 2048 exactly.
inline glm::uvec2 id_coordinates(Cell cell) {
    return {cell.id % 2048, cell.id / 2048};
}

/// Gives any cell's triangles and colour, on any thread. The planet must outlive it.
class PrismMesh {
public:
    /// Throws std::invalid_argument for options out of range, and Cancelled.
    PrismMesh(const Planet& planet, const ExportOptions& options, Progress& progress);

    const Grid& grid() const { return surface_.grid(); }
    CellMesh mesh_of(Cell cell) const;
    Colour colour(Cell cell) const;

private:
    Relief relief_;
    double radius_;
    Surface surface_;
};

/// Some cells, on their way to a file.
struct MeshPiece {
    std::vector<CellMesh> meshes;
    /// Of all earlier pieces.
    MeshCounts before;
    std::string vertex_bytes;
    std::string triangle_bytes;
};

/// Passes every cell through `encode`, on all threads, and then through `write`, in the order that
/// `next_cell` gives them. Only a few pieces are in memory at once. Throws Cancelled.
void stream_mesh(const PrismMesh& mesh, ProgressSlice slice, const std::function<Cell()>& next_cell,
                 const std::function<void(MeshPiece&)>& encode,
                 const std::function<void(const MeshPiece&)>& write);

} // namespace hexplanet
