#pragma once

#include "mesh/patches/patch_mesh.hpp"
#include "render/gl/gl_object.hpp"

namespace hexplanet {

/// Points attributes 0 to 6 at the PatchVertex array that starts at `first` in the bound buffer.
void point_at_patch_vertices(std::size_t first, GLuint divisor);

/// A PatchMesh in OpenGL's buffers.
class GpuMesh {
public:
    explicit GpuMesh(const PatchMesh& mesh);

    /// Returns the number of triangles.
    std::size_t draw(bool with_skirt) const;
    /// Points the bound vertex array's instances at the cells with a prop, and returns their count.
    std::size_t bind_instances(Prop prop) const;
    std::size_t bytes() const { return bytes_; }

private:
    struct Run {
        std::size_t first;
        std::size_t count;
    };

    GlVertexArray layout_;
    GlBuffer vertices_;
    GlBuffer indices_;
    GlBuffer instances_;
    std::map<Prop, Run> props_;
    std::size_t index_count_;
    std::size_t skirt_start_;
    std::size_t bytes_;
};

} // namespace hexplanet
