// From the options, and the files that they name, to a world.
#pragma once

#include "cli/options/options.hpp"

namespace hexplanet {

/// Takes N and the layout from the file to open, where they were not given.
void adopt_saved_grid(Options& options);

/// What the options ask for: a recipe, and the saved world that it may change.
struct WantedWorld {
    Recipe recipe;
    std::optional<World> opened;
};

/// Reads every file that the options name. Tells the user what it assumes about them.
WantedWorld load_wanted_world(const Options& options);

/// The settled world. An opened one keeps its edits, and is generated again only if its recipe
/// has changed in more than its points.
World load_world(const Options& options);

} // namespace hexplanet
