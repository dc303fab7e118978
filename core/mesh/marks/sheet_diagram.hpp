// What is drawn over flat sheets to explain them, in the picture's pixels.
#pragma once

#include "mesh/views/scene.hpp"

#include <string>
#include <vector>

namespace hexplanet {

struct Arrow {
    glm::dvec2 from;
    glm::dvec2 to;
};

struct Caption {
    /// Of its middle.
    glm::dvec2 pixel;
    std::string text;
};

struct SheetAxes {
    std::vector<Arrow> arrows;
    std::vector<Caption> captions;
    /// Round the poles, while they are too small to see.
    std::vector<glm::dvec2> rings;
};
/// Each sheet's r and s axes and its t, and the poles. `line_px` is the height of a line of text.
SheetAxes sheet_axes(const Scene& scene, double line_px);

/// One of the six steps from a cell.
struct StepArrow {
    Arrow arrow;
    /// Δr and Δs.
    Caption caption;
    Cell reached;
    /// Where that cell is drawn, if the arrow's tip is not on it.
    std::optional<glm::dvec2> glued_to;
    /// Whether another step reaches the same cell.
    bool is_twin = false;
};
/// On small cells the arrows are drawn at least `least_px` long. A pole has five links alone.
std::vector<StepArrow> step_arrows(const Scene& scene, Cell cell, double least_px);

} // namespace hexplanet
