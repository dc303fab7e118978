// Keeps what the user asks of the recipe to what can hold.
#pragma once

#include "viewer/dialogs/messages.hpp"

#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// The recipe without the continents or pentagons that it cannot have, and a note on each.
Recipe without_clashes(Recipe recipe, Messages& messages);

/// The recipe with another preset, and a note on the continents or pentagons that it loses.
Recipe switch_preset(const Recipe& recipe, Preset preset, Messages& messages);

/// Goes from one recipe towards another, which differs in what a slider sets, and stops before a
/// clash, with a note on it.
Recipe slide_towards(const Recipe& from, const Recipe& to, Messages& messages);

} // namespace hexplanet
