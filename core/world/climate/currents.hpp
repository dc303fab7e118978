#pragma once

#include "world/climate/geography.hpp"

namespace hexplanet {

/// How much warmer than its latitude the sea is, in °C. Each ocean turns in two gyres: the
/// subtropical one is warm on its western margin and cold on its eastern, and the subpolar one the
/// other way round. Narrow seas have neither.
ClimateMap current_warmth_c(const Geography& geography);

/// A guess at what currents add to the air, from the way that the coasts nearby face.
ClimateMap coastal_warmth_c(const Geography& geography);

} // namespace hexplanet
