// What a climate grows. As in year.hpp, each choice overrides those before it.
#pragma once

#include "world/climate/year.hpp"

#include <hexplanet/biome.hpp>

#include <algorithm>

namespace hexplanet {

/// From 0 to 255: the rain, against what the warmth can dry.
template <class Float>
HEXPLANET_KERNEL Float moisture_of(const Year<Float>& year) {
    const Float wet = year.rain_mm() /
                      (year.rain_mm() + 350.0F + 20.0F * lanes::max<Float>(year.mean_c(), Float{}));
    return lanes::min<Float>(340.0F * wet * lanes::sqrt<Float>(wet), Float{} + 255.0F);
}

/// Köppen's C and D reach from woods to dry scrub.
template <class Float>
HEXPLANET_KERNEL Float temperate_vegetation_of(const Year<Float>& year) {
    using enum Biome;
    using lanes::max, lanes::min;
    const Float rain_mm = year.rain_mm();
    const Float warmth_c = max<Float>(year.mean_c(), Float{});
    const Float chaparral_margin =
        min<Float>(year.winter.rain_mm - 3.0F * year.summer.rain_mm, 600.0F - rain_mm);
    const Float boreal_margin =
        max<Float>(max<Float>(10.0F - year.fourth_warmest_c(), 4.0F - year.mean_c()),
                   13.0F - year.warmest_c());

    Float biome = rain_mm < 380.0F + 18.0F * warmth_c ? number_of<Float>(grassland)
                                                      : number_of<Float>(forest);
    biome = max<Float>(42.0F * warmth_c - rain_mm, chaparral_margin) > 0.0F
                ? number_of<Float>(shrubland)
                : biome;
    return min<Float>(boreal_margin, rain_mm - 1.2F * year.dry_below_mm()) > 0.0F
               ? number_of<Float>(taiga)
               : biome;
}

/// The number of a Biome of the lowlands.
template <class Float>
HEXPLANET_KERNEL Float vegetation_of(const Year<Float>& year, Float koppen) {
    using enum Biome;
    const Float rain_mm = year.rain_mm();
    const Float seasonal = rain_mm > 1650.0F ? number_of<Float>(forest) : number_of<Float>(savanna);
    const Float grass =
        year.mean_c() < 18.0F ? number_of<Float>(grassland) : number_of<Float>(savanna);
    const Float steppe = rain_mm > 0.8F * year.dry_below_mm() ? grass : number_of<Float>(shrubland);

    // Up the classes, in their order.
    Float biome = koppen < number_of<Float>(Koppen::aw) ? number_of<Float>(rainforest) : seasonal;
    biome = koppen >= number_of<Float>(Koppen::bwh) ? number_of<Float>(desert) : biome;
    biome = koppen >= number_of<Float>(Koppen::bsh) ? steppe : biome;
    biome = koppen >= number_of<Float>(Koppen::cfa) ? temperate_vegetation_of(year) : biome;
    biome = koppen >= number_of<Float>(Koppen::et) ? number_of<Float>(tundra) : biome;
    return koppen >= number_of<Float>(Koppen::ef) ? number_of<Float>(ice) : biome;
}

/// Whether ground lies level in wide, high country, and so is no peak.
HEXPLANET_KERNEL bool is_plateau(float country_m, float above_nearby_m) {
    return std::min(country_m - 2300, 500 - above_nearby_m) > 0;
}

} // namespace hexplanet
