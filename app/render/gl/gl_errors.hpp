#pragma once

#include <glad/gl.h>

namespace hexplanet {

/// Clears OpenGL's errors and returns the gravest: a lack of memory before any other.
GLenum take_gl_error();

/// Throws std::runtime_error unless it is GL_NO_ERROR.
void require_no_error(GLenum error);

} // namespace hexplanet
