#include "render/gl/gl_errors.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {

GLenum take_gl_error() {
    // A driver may hold one error of each kind, and one that has lost its context never runs out.
    constexpr int most_errors = 8;
    GLenum gravest = glGetError();
    GLenum error = gravest;
    for (int count = 1; error != GL_NO_ERROR && count < most_errors; ++count) {
        error = glGetError();
        gravest = error == GL_OUT_OF_MEMORY ? error : gravest;
    }
    return gravest;
}

void require_no_error(GLenum error) {
    if (error != GL_NO_ERROR) {
        throw std::runtime_error(
            error == GL_OUT_OF_MEMORY
                ? "the graphics memory is full; ask for a smaller picture or raise --prism-px"
                : fmt::format("OpenGL failed with error {:#x}; update the graphics driver", error));
    }
}

} // namespace hexplanet
