#include "render/gpu_mesh.hpp"

#include <span>

namespace hexplanet {

GpuMesh::GpuMesh(const PatchMesh& mesh)
    : index_count_(mesh.indices.size()), skirt_start_(mesh.skirt_start) {
    const auto fill = [](GLenum target, GLuint buffer, const auto& items) {
        const std::size_t size = std::span(items).size_bytes();
        glBindBuffer(target, buffer);
        glBufferData(target, static_cast<GLsizeiptr>(size), items.data(), GL_STATIC_DRAW);
        return size;
    };
    glBindVertexArray(layout_);
    bytes_ = fill(GL_ARRAY_BUFFER, vertices_, mesh.vertices) +
             fill(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);

    GLuint location = 0;
    const auto attribute = [&](int parts, GLenum type, bool normalised, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, parts, type, normalised, sizeof(PatchVertex),
                              reinterpret_cast<const void*>(offset)); // NOLINT(*-int-to-ptr)
    };
    attribute(3, GL_FLOAT, false, offsetof(PatchVertex, base));
    attribute(1, GL_SHORT, false, offsetof(PatchVertex, level_m));
    attribute(2, GL_BYTE, false, offsetof(PatchVertex, offset));
    attribute(2, GL_UNSIGNED_SHORT, false, offsetof(PatchVertex, node));
    attribute(4, GL_UNSIGNED_BYTE, true, offsetof(PatchVertex, colour));
    attribute(4, GL_BYTE, false, offsetof(PatchVertex, normal));
    attribute(4, GL_BYTE, false, offsetof(PatchVertex, slope));
}

std::size_t GpuMesh::draw(bool with_skirt) const {
    const std::size_t count = with_skirt ? index_count_ : skirt_start_;
    glBindVertexArray(layout_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT, nullptr);
    return count / 3;
}

} // namespace hexplanet
