#pragma once

#include "world/climate/geography.hpp"

namespace hexplanet {

/// How the air moves in one season.
struct Circulation {
    /// `sun` is 1 in the Earth's northern summer, −1 in its southern, and more on a planet that
    /// leans further.
    Circulation(const Geography& geography, float sun);

    /// Degrees north of the tropical rain belt, which follows the sun and the land. The other belts
    /// follow it less and less towards the poles.
    ClimateMap belt_deg;
    /// The wind, where the trades are about 1.
    ClimateMap east;
    ClimateMap north;
    /// The part of it that flows polewards round the highs and lows. Such air rises, which waters
    /// eastern coasts in summer; the opposite sinks, and dries western ones.
    ClimateMap poleward;
    /// From −1 on a continent's western side, under the ocean's high, to 1 on its eastern side.
    ClimateMap side;
    /// From 0 to 1: how far a highland keeps the dry air of higher latitudes from a summer monsoon.
    ClimateMap sheltered;
    /// How far the air has come down from a range to the west, or from one that bars the way from
    /// the tropics. That dries it.
    ClimateMap lee_m;
};

} // namespace hexplanet
