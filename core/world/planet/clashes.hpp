// What the continents and the pentagons need of the other settings.
#pragma once

#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// Why the recipe's continents or its pentagons cannot hold, as "cause; remedy". Nothing if they
/// can.
std::optional<std::string> continents_clash(const Recipe& recipe);
std::optional<std::string> pentagons_clash(const Recipe& recipe);
/// Either of them.
std::optional<std::string> clash_in(const Recipe& recipe);

/// Without the remedy.
std::string cause_of_clash(const std::string& clash);

} // namespace hexplanet
