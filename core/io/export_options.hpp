#pragma once

#include "mesh/look/look.hpp"
#include "mesh/look/relief.hpp"
#include "mesh/views/camera.hpp"

namespace hexplanet {

/// What the formats that show a planet need to be told. Tables use none of it.
struct ExportOptions {
    /// The layer, for maps and meshes; terraces, for meshes.
    Look look{};
    /// Of a map; see map_size().
    std::optional<SizePx> size{};

    Relief relief{};
    /// Of the sea's surface, in the mesh's units.
    double planet_radius = 1;
    /// Linear colours on the vertices, in place of a palette texture.
    bool vertex_colours = false;
};

/// The size asked for, or else one with a pixel in the middle of every cell.
inline SizePx map_size(const ExportOptions& options, const Grid& grid) {
    const int height = std::max(1024, 6 * grid.n());
    return options.size.value_or(SizePx{2 * height, height});
}

} // namespace hexplanet
