// What an output may not replace.
#pragma once

#include "cli/options.hpp"

namespace hexplanet {

/// Throws std::invalid_argument if writing `output` would replace a file that the options name.
/// Only a planet may replace the opened planet.
void protect_inputs(const Options& options, const std::filesystem::path& output);

} // namespace hexplanet
