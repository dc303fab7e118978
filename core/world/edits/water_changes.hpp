#pragma once

#include "world/edits/edited_planet.hpp"

namespace hexplanet {

/// The changes that give a planet the water of its present edits. The result depends on those
/// alone, not on when the planet was settled before.
WaterChanges find_water_changes(const EditedPlanet& edited,
                                std::span<const std::vector<Cell>> channels, Progress& progress);

} // namespace hexplanet
