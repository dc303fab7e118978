#pragma once

#include "world/edited_planet.hpp"

namespace hexplanet {

/// The changes that give a planet the water of its present edits. The result depends on those
/// alone, not on when the planet was settled before.
Consequences find_consequences(const EditedPlanet& edited, Progress& progress);

} // namespace hexplanet
