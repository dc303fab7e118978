#pragma once

#include "world/climate/geography.hpp"

namespace hexplanet {

/// The highs and lows of one season, which whole continents shape.
struct PressureSystems {
    PressureSystems(const Geography& geography, float sun);

    /// After the land has changed. That is felt for at most 30°, so the rain belt stays.
    PressureSystems after(const Geography& was, const Geography& now) const;

    /// 1 in the Earth's northern summer, −1 in its southern, and more on a planet that leans
    /// further.
    float sun;
    /// Where the rain belt lies, by column.
    std::array<float, ClimateMap::columns> belt_at_deg{};
    /// Against the rest of its latitude: low over summer's land and winter's sea.
    ClimateMap pressure;
};

/// How the air moves in one season.
struct Circulation {
    Circulation(const Geography& geography, const PressureSystems& systems);

    /// Degrees north of the tropical rain belt, which follows the sun and the land. The other belts
    /// follow it less and less towards the poles.
    ClimateMap belt_deg;
    /// The wind, where the trades are about 1.
    ClimateMap east;
    ClimateMap north;
    /// The part of it that flows polewards round the highs and lows. Such air rises, which waters
    /// eastern coasts in summer; the opposite sinks, and dries western ones.
    ClimateMap poleward;
    /// From 0 to 1: how far a highland keeps the dry air of higher latitudes from a summer monsoon.
    ClimateMap sheltered;
    /// How far the air has come down from a range to the west, or from one that bars the way from
    /// the tropics. That dries it.
    ClimateMap lee_m;
};

} // namespace hexplanet
