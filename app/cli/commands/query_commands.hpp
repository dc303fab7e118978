// The commands that answer questions about a planet or its grid.
#pragma once

#include "cli/options/options.hpp"

namespace hexplanet {

void info_command(const Options& options);

struct CellRequest {
    /// Each is a CELL, or "-" for those on standard input.
    std::vector<std::string> cells;
    bool grid_only = false;
};
void cell_command(const Options& options, const CellRequest& request);

/// `cells` is two CELLs, or "-" for the pairs on standard input.
void distance_command(const Options& options, const std::vector<std::string>& cells);

} // namespace hexplanet
