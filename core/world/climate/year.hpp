// A place's weather through the year, and its Köppen class, for one place or a vector of places.
#pragma once

#include "vectors/lanes.hpp"

#include <hexplanet/koppen.hpp>

namespace hexplanet {

/// Three months stand for it; the rest lie on a sine between them.
template <class Float>
struct Year {
    struct Month {
        Float temperature_c;
        Float rain_mm;
    };
    /// Each solstice stands for this share of the year.
    static constexpr float solstice_share = 0.311F;

    /// The warmer solstice, an equinox, and the cooler solstice.
    Month summer, equinox, winter;

    HEXPLANET_KERNEL static Year of(const Month& one, const Month& equinox, const Month& other) {
        return {{lanes::max<Float>(one.temperature_c, other.temperature_c),
                 one.temperature_c > other.temperature_c ? one.rain_mm : other.rain_mm},
                equinox,
                {lanes::min<Float>(one.temperature_c, other.temperature_c),
                 one.temperature_c > other.temperature_c ? other.rain_mm : one.rain_mm}};
    }

    HEXPLANET_KERNEL Float mean_c() const {
        return solstice_share * (summer.temperature_c + winter.temperature_c) +
               (1 - 2 * solstice_share) * equinox.temperature_c;
    }
    HEXPLANET_KERNEL Float rain_mm() const {
        return 12.0F * (solstice_share * (summer.rain_mm + winter.rain_mm) +
                        (1 - 2 * solstice_share) * equinox.rain_mm);
    }
    HEXPLANET_KERNEL Float warmest_c() const {
        return lanes::max<Float>(summer.temperature_c, equinox.temperature_c);
    }
    HEXPLANET_KERNEL Float coldest_c() const {
        return lanes::min<Float>(winter.temperature_c, equinox.temperature_c);
    }
    /// It lies halfway from the solstice to the equinox.
    HEXPLANET_KERNEL Float fourth_warmest_c() const {
        return 0.5F * (summer.temperature_c + equinox.temperature_c);
    }

    /// The rain below which it is steppe; at half of that it is desert.
    HEXPLANET_KERNEL Float dry_below_mm() const {
        // What the summer half gets over the winter half. At a third of all, it gets two thirds.
        const Float thrice_surplus_mm = 36 * solstice_share * (summer.rain_mm - winter.rain_mm);
        Float limit_mm = 20.0F * mean_c();
        limit_mm = thrice_surplus_mm > -rain_mm() ? limit_mm + 140.0F : limit_mm;
        return thrice_surplus_mm >= rain_mm() ? limit_mm + 140.0F : limit_mm;
    }
};

/// An enum's number, in every lane.
template <class Float>
HEXPLANET_KERNEL Float number_of(auto value) {
    return Float{} + static_cast<float>(value);
}

/// The number of a Koppen, by the rules of Kottek and others (2006), with As counted as Aw. Each
/// choice overrides those before it, and a least margin above 0 says that all of its tests hold.
template <class Float>
HEXPLANET_KERNEL Float koppen_of(const Year<Float>& year) {
    using enum Koppen;
    using lanes::max, lanes::min;
    const Float zero{};
    const Float summer_least = min<Float>(year.summer.rain_mm, year.equinox.rain_mm);
    const Float summer_most = max<Float>(year.summer.rain_mm, year.equinox.rain_mm);
    const Float winter_least = min<Float>(year.winter.rain_mm, year.equinox.rain_mm);
    const Float winter_most = max<Float>(year.winter.rain_mm, year.equinox.rain_mm);
    const Float dry_summer_margin = min<Float>(
        min<Float>(winter_least, zero + 40.0F) - summer_least, winter_most - 3.0F * summer_least);
    const Float dry_winter_margin =
        min<Float>(summer_least - winter_least, summer_most - 10.0F * winter_least);
    // 0 to 2 for the letters f, s and w.
    Float dry_season = dry_summer_margin > zero ? zero + 1.0F : zero;
    dry_season = dry_winter_margin > zero ? zero + 2.0F : dry_season;

    // 0 to 3 for the letters a to d.
    Float heat = year.coldest_c() > -38.0F ? zero + 2.0F : zero + 3.0F;
    heat = year.fourth_warmest_c() >= 10.0F ? zero + 1.0F : heat;
    heat = year.warmest_c() >= 22.0F ? zero : heat;

    const Float rain_mm = year.rain_mm();
    const Float driest_mm = min<Float>(summer_least, winter_least);
    Float tropical =
        rain_mm >= 25.0F * (100.0F - driest_mm) ? number_of<Float>(am) : number_of<Float>(aw);
    tropical = driest_mm >= 60.0F ? number_of<Float>(af) : tropical;
    Float dry =
        2.0F * rain_mm > year.dry_below_mm() ? number_of<Float>(bsh) : number_of<Float>(bwh);
    dry = year.mean_c() < 18.0F ? dry + 1.0F : dry;

    Float koppen = number_of<Float>(dfa) + 4.0F * dry_season + heat;
    koppen = year.coldest_c() > -3.0F ? number_of<Float>(cfa) + 3.0F * dry_season + heat : koppen;
    koppen = year.coldest_c() >= 18.0F ? tropical : koppen;
    koppen = rain_mm < year.dry_below_mm() ? dry : koppen;
    koppen = year.warmest_c() < 10.0F ? number_of<Float>(et) : koppen;
    return year.warmest_c() < zero ? number_of<Float>(ef) : koppen;
}

} // namespace hexplanet
