// Settings that the rest of a recipe leaves nothing to act on.
#pragma once

#include "world/planet/traits.hpp"

namespace hexplanet {

/// Why a knob would have no effect, as a clause. Nothing if it would have one.
std::optional<std::string> why_idle(const Recipe& recipe, const Knob& knob);

/// The same for the share of sea.
std::optional<std::string> why_ocean_is_idle(const Recipe& recipe);

/// A sentence for each that the recipe sets in vain.
std::vector<std::string> idle_setting_notes(const Recipe& recipe);

} // namespace hexplanet
