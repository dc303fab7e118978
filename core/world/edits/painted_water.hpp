// How high painted water stands.
#pragma once

#include "world/edits/edited_planet.hpp"

#include <unordered_map>

namespace hexplanet {

/// Metres at the water's surface; 0 where it meets the sea.
using Surfaces = std::unordered_map<Cell, std::int16_t>;

/// The surface over each cell above the sea that `seeds` reach through painted water and generated
/// lakes: that of the lowest shore where it would spill. Firm water counts as dug deep enough.
/// Other cells are dry where their surface is no higher than their ground. Throws Cancelled.
Surfaces find_surfaces(const EditedPlanet& edited, std::span<const Cell> seeds, Progress& progress);

/// The height of ground once it has been dug to lie under a surface.
std::int16_t bed_under(std::int16_t surface_m, std::int16_t ground_m);

} // namespace hexplanet
