// The commands that draw, list and remove shapes.
#pragma once

#include "cli/options/output_guard.hpp"

namespace hexplanet {

struct ShapeRequest {
    /// One of shape_kind_names(), or "remove".
    std::string kind;
    /// Each is a CELL, or "-" for those on standard input. To remove a shape, its index alone.
    std::vector<std::string> cells;
    std::optional<double> width_km;
    std::optional<int> height_m;
    Output output;
};
void shape_command(Options& options, const ShapeRequest& request);

void shapes_command(const Options& options);

} // namespace hexplanet
