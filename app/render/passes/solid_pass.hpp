#pragma once

#include "render/passes/frame.hpp"

namespace hexplanet {

/// Draws a frame's polyhedron, and keeps its mesh for the next.
class SolidPass {
public:
    /// Returns the number of triangles.
    std::size_t draw(const Frame& frame);

private:
    Program program_{"solid"};
    std::weak_ptr<const Polyhedron> solid_;
    std::optional<GpuMesh> mesh_;
};

} // namespace hexplanet
