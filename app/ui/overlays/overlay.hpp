// Drawing over the scene, behind the panels.
#pragma once

#include "mesh/marks/sheet_diagram.hpp"
#include "mesh/views/view.hpp"
#include "ui/widgets/theme.hpp"

#include <string>

namespace hexplanet {

float pixels_per_unit(const Scene& scene);
/// From the picture's pixels to the window's units.
ImVec2 to_window(const Scene& scene, glm::dvec2 pixel);

/// Words on a dark plate.
ImVec2 tag_size(const std::string& words);
void draw_tag(ImVec2 middle, const std::string& words, Colour colour, float opacity = 1);
void draw_ring(ImVec2 middle, Colour colour);

/// Draws only on flat sheets.
void draw_sheet_axes(const Scene& scene);
/// None unless the sheets are flat.
std::vector<StepArrow> arrows_from(const Scene& scene, Cell cell);
void draw_step_arrows(const Scene& scene, std::span<const StepArrow> steps);

} // namespace hexplanet
