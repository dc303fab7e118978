#pragma once

#include "render/view_options.hpp"

#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// Opens the window and returns when it is closed. Throws if it cannot start.
void run_viewer(const Recipe& recipe, const ViewOptions& options);

} // namespace hexplanet
