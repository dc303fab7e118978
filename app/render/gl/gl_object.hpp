#pragma once

#include <glad/gl.h>

#include <utility>
#include <vector>

namespace hexplanet {

/// Owns one OpenGL name, made and deleted by a glGen…/glDelete… pair.
template <auto& Generate, auto& Delete>
class GlObject {
public:
    GlObject() { Generate(1, &name_); }
    ~GlObject() { Delete(1, &name_); }
    GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

using GlBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;
using GlTexture = GlObject<glGenTextures, glDeleteTextures>;
using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

/// Leaves the buffer bound, and returns its size in bytes.
template <class T>
std::size_t fill_buffer(GLenum target, const GlBuffer& buffer, const std::vector<T>& items) {
    const std::size_t size = items.size() * sizeof(T);
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(size), items.data(), GL_STATIC_DRAW);
    return size;
}

/// Only unsigned bytes, which hold colours, are scaled to run from 0 to 1.
inline void point_attribute(GLuint location, int parts, GLenum type, int stride,
                            std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, parts, type, type == GL_UNSIGNED_BYTE, stride,
                          reinterpret_cast<const void*>(offset)); // NOLINT(*-int-to-ptr)
}

/// Binds a texture that has no mipmaps and does not repeat.
inline void bind_plain_texture(const GlTexture& texture, GLint filter) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
}

inline void blend_over_picture() {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

} // namespace hexplanet
