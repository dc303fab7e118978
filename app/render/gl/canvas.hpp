#pragma once

#include "mesh/views/camera.hpp"
#include "render/gl/gl_object.hpp"

#include <vector>

namespace hexplanet {

/// The picture that scenes are drawn into. It keeps its colours and depths between frames.
class Canvas {
public:
    /// Throws std::runtime_error if this OpenGL cannot hold a picture so large.
    explicit Canvas(SizePx size);

    SizePx size() const { return size_; }
    const GlTexture& colour() const { return colour_; }
    const GlTexture& depth() const { return depth_; }

    /// Directs drawing here, and clears it. It multisamples only if this OpenGL has room to.
    void begin(bool multisample, const glm::vec4& background);
    void end() const;
    /// Directs drawing onto the finished picture.
    void resume() const { glBindFramebuffer(GL_FRAMEBUFFER, frame_); }
    /// Leaves the window as the target of drawing.
    void copy_to_window() const;
    /// Top row first; 3 channels for RGB, 4 for RGBA.
    std::vector<std::uint8_t> read(int channels) const;

private:
    struct Multisampled {
        GlFramebuffer frame;
        GlRenderbuffer colour;
        GlRenderbuffer depth;
    };

    void add_multisampling();
    void copy(GLuint from, GLuint to, GLbitfield parts) const;

    SizePx size_;
    GlFramebuffer frame_;
    GlTexture colour_;
    GlTexture depth_;
    std::optional<Multisampled> multisampled_;
    bool has_tried_multisampling_ = false;
    bool multisampling_ = false;
};

} // namespace hexplanet
