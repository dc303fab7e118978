#pragma once

#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// The part of validate() that judges each setting alone, and so suits a recipe that is not yet
/// whole. Throws std::invalid_argument.
void validate_ranges(const Recipe& recipe);

} // namespace hexplanet
