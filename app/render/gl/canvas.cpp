#include "render/gl/canvas.hpp"

#include "render/gl/gl_errors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace hexplanet {
namespace {

GLint limit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/// Whether the bound frame got all that it asked for.
bool is_frame_whole() {
    return take_gl_error() != GL_OUT_OF_MEMORY &&
           glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

} // namespace

Canvas::Canvas(SizePx size) : size_(size) {
    glBindFramebuffer(GL_FRAMEBUFFER, frame_);
    bind_plain_texture(colour_, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_, 0);
    bind_plain_texture(depth_, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size.width, size.height, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_, 0);
    if (!is_frame_whole()) {
        throw std::runtime_error(fmt::format(
            "this OpenGL cannot hold a picture of {}x{} (at most {} a side, memory allowing); "
            "ask for a smaller size",
            size.width, size.height, limit(GL_MAX_TEXTURE_SIZE)));
    }
}

void Canvas::add_multisampling() {
    // Each takes 66 MB at 3840×2160.
    constexpr int most_samples = 4;
    Multisampled parts;
    glBindFramebuffer(GL_FRAMEBUFFER, parts.frame);
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                         std::min(most_samples, limit(GL_MAX_SAMPLES)), format,
                                         size_.width, size_.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(parts.colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(parts.depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (is_frame_whole()) {
        multisampled_ = std::move(parts);
    }
}

void Canvas::begin(bool multisample, const glm::vec4& background) {
    if (multisample && !std::exchange(has_tried_multisampling_, true)) {
        add_multisampling();
    }
    multisampling_ = multisample && multisampled_;
    glBindFramebuffer(GL_FRAMEBUFFER, multisampling_ ? multisampled_->frame : frame_);
    glViewport(0, 0, size_.width, size_.height);
    glClearColor(background.r, background.g, background.b, background.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Canvas::end() const {
    if (multisampling_) {
        copy(multisampled_->frame, frame_, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
}

void Canvas::copy_to_window() const {
    copy(frame_, 0, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, size_.width, size_.height);
}

void Canvas::copy(GLuint from, GLuint to, GLbitfield parts) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height, parts,
                      GL_NEAREST);
}

std::vector<std::uint8_t> Canvas::read(int channels) const {
    const std::ptrdiff_t row = static_cast<std::ptrdiff_t>(size_.width) * channels;
    std::vector<std::uint8_t> bytes(row * size_.height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame_);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.width, size_.height, channels == 3 ? GL_RGB : GL_RGBA,
                 GL_UNSIGNED_BYTE, bytes.data());
    for (int y = 0; y < size_.height / 2; ++y) {
        const auto top = bytes.begin() + y * row;
        std::swap_ranges(top, top + row, bytes.end() - (y + 1) * row);
    }
    return bytes;
}

} // namespace hexplanet
