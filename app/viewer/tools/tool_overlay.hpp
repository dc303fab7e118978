#pragma once

#include "mesh/marks/marks.hpp"
#include "viewer/tools/ground_lines.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hexplanet {

inline constexpr Colour hover_colour{255, 255, 255};
inline constexpr Colour waiting_colour{120, 120, 120};
inline constexpr Colour selection_colour{255, 196, 77};
inline constexpr Colour route_colour{255, 224, 130};

/// A playing piece, this share of the way from one cell to the next.
struct Pawn {
    Cell from;
    Cell to;
    double share = 0;
};

/// A line on the ground that owes nothing to the cells.
struct Trace {
    GroundLine line;
    Colour colour;
    float width_px = 1.5F;
};

/// A distance on the planet, such as "3 000 km".
std::string km_text(double angle_rad);

/// What the tools show over the planet in one frame.
struct ToolOverlay {
    std::vector<Mark> marks;
    /// The cells to draw a line through.
    std::vector<Cell> path;
    std::vector<Pawn> pawns;
    std::vector<Trace> traces;
    /// Words beside the pointer.
    std::string pointer_label;
    /// The cell whose steps to its neighbours get arrows, in the views that have them.
    std::optional<Cell> arrows_from;
    /// Turn it off to mark the cell under the pointer in another way.
    bool marks_hovered = true;

    void tint(const auto& cells, Colour colour, float opacity, float outline_px = 0) {
        for (const Cell cell : cells) {
            marks.push_back({cell, colour, opacity, outline_px});
        }
    }
};

} // namespace hexplanet
