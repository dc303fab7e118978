#pragma once

#include "mesh/patch_mesh.hpp"
#include "render/gl_object.hpp"

namespace hexplanet {

/// A PatchMesh in OpenGL's buffers.
class GpuMesh {
public:
    explicit GpuMesh(const PatchMesh& mesh);

    /// Returns the number of triangles.
    std::size_t draw(bool with_skirt) const;
    std::size_t bytes() const { return bytes_; }

private:
    GlVertexArray layout_;
    GlBuffer vertices_;
    GlBuffer indices_;
    std::size_t index_count_;
    std::size_t skirt_start_;
    std::size_t bytes_;
};

} // namespace hexplanet
