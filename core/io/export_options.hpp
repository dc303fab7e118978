#pragma once

#include "mesh/camera.hpp"
#include "mesh/look.hpp"
#include "mesh/relief.hpp"

namespace hexplanet {

/// What the formats that show a planet need to be told. Tables use none of it.
struct ExportOptions {
    /// The layer, for maps and meshes; terraces, for meshes.
    Look look{};
    /// Of a map.
    SizePx size{2048, 1024};

    Relief relief{};
    /// Of the sea's surface, in the mesh's units.
    double planet_radius = 1;
    /// Linear colours on the vertices, in place of a palette texture.
    bool vertex_colours = false;
};

} // namespace hexplanet
