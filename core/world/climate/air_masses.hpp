#pragma once

#include "world/climate/circulation.hpp"

namespace hexplanet {

/// What the wind brings to each place from upwind.
struct AirMasses {
    /// `lift` is how readily the air gives up its water, where a rainy belt is about 1.
    AirMasses(const Geography& geography, const Circulation& wind, const ClimateMap& current_c,
              const ClimateMap& lift);

    /// After the land has changed under the same winds, which is felt for at most 33°. The other
    /// arguments are those that made this.
    AirMasses after(const Geography& was, const Geography& now, const Circulation& wind,
                    const ClimateMap& current_c, const ClimateMap& lift) const;

    /// From 0 for air that has forgotten the sea to 1 for air straight from it.
    ClimateMap maritime;
    /// What currents have added to its warmth.
    ClimateMap current_warmth_c;
    /// From 0 to 1. Air takes up water over the sea, and loses it as it rains and as it climbs.
    ClimateMap humidity;
};

} // namespace hexplanet
