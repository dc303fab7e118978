#pragma once

#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// The part of validate() that judges each setting alone, and so suits a recipe that is not yet
/// whole. Throws std::invalid_argument.
void validate_ranges(const Recipe& recipe);

/// Throws std::invalid_argument unless they enclose a part of the globe.
void validate_bounds(Bounds bounds);

} // namespace hexplanet
