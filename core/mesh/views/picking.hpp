#pragma once

#include "mesh/views/view.hpp"

#include <optional>
#include <vector>

namespace hexplanet {

struct Hit {
    /// A wall belongs to the taller of its two cells.
    Cell cell;
    glm::dvec3 point;
};

/// What is drawn at a pixel, or nothing for the sky. It meets the very triangles that are drawn.
std::optional<Hit> pick(const Scene& scene, glm::dvec2 pixel);

struct VisibleCell {
    Cell cell;
    CellOnScreen place;
};

/// The cells at least `least_width_px` wide whose middles can be seen, for labelling.
std::vector<VisibleCell> large_visible_cells(const Scene& scene, double least_width_px);

} // namespace hexplanet
