#pragma once

#include "cli/options/options.hpp"

namespace hexplanet {

/// Prints a table of places with the cell of each, or nothing if a row is bad. Builds no planet.
void locate_command(const Options& options, const std::filesystem::path& file);

} // namespace hexplanet
