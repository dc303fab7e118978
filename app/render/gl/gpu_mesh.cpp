#include "render/gl/gpu_mesh.hpp"

namespace hexplanet {

void point_at_patch_vertices(std::size_t first, GLuint divisor) {
    GLuint location = 0;
    const auto attribute = [&](int parts, GLenum type, std::size_t offset) {
        glVertexAttribDivisor(location, divisor);
        point_attribute(location++, parts, type, sizeof(PatchVertex),
                        first * sizeof(PatchVertex) + offset);
    };
    attribute(3, GL_FLOAT, offsetof(PatchVertex, base));
    attribute(1, GL_SHORT, offsetof(PatchVertex, level_m));
    attribute(2, GL_BYTE, offsetof(PatchVertex, offset));
    attribute(2, GL_UNSIGNED_SHORT, offsetof(PatchVertex, node));
    attribute(4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, colour));
    attribute(4, GL_BYTE, offsetof(PatchVertex, normal));
    attribute(4, GL_BYTE, offsetof(PatchVertex, slope));
}

GpuMesh::GpuMesh(const PatchMesh& mesh)
    : index_count_(mesh.indices.size()), skirt_start_(mesh.skirt_start) {
    std::vector<PatchVertex> instances;
    for (const auto& [prop, places] : mesh.props) {
        props_[prop] = {instances.size(), places.size()};
        instances.insert(instances.end(), places.begin(), places.end());
    }
    glBindVertexArray(layout_);
    bytes_ = fill_buffer(GL_ARRAY_BUFFER, instances_, instances);
    bytes_ += fill_buffer(GL_ARRAY_BUFFER, vertices_, mesh.vertices);
    bytes_ += fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);
    point_at_patch_vertices(0, 0);
}

std::size_t GpuMesh::draw(bool with_skirt) const {
    const std::size_t count = with_skirt ? index_count_ : skirt_start_;
    glBindVertexArray(layout_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT, nullptr);
    return count / 3;
}

std::size_t GpuMesh::bind_instances(Prop prop) const {
    const auto found = props_.find(prop);
    if (found == props_.end()) {
        return 0;
    }
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    point_at_patch_vertices(found->second.first, 1);
    return found->second.count;
}

} // namespace hexplanet
