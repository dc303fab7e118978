#pragma once

#include "world/edited_planet.hpp"

namespace hexplanet {

/// The changes that give a planet the drainage of its present heights. The result depends on
/// those heights alone, not on the order in which they were painted.
Consequences find_consequences(const EditedPlanet& edited, Progress& progress);

} // namespace hexplanet
