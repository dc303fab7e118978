#pragma once

#include "render/gl/gl_object.hpp"
#include "render/passes/frame.hpp"

namespace hexplanet {

/// Draws the stars and the atmosphere's rim wherever the planet has left the picture empty.
class SkyPass {
public:
    void draw(const Frame& frame) const;

private:
    Program stars_{"stars"};
    Program atmosphere_{"atmosphere"};
    /// Both shaders make their vertices from nothing but their number.
    GlVertexArray no_attributes_;
};

} // namespace hexplanet
