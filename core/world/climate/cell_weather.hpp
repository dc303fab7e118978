// From the maps of the seasons to the weather of single cells, a vector of them at a time.
#pragma once

#include "world/climate/seasons.hpp"
#include "world/climate/vegetation.hpp"
#include "world/noise/noise_field.hpp"

namespace hexplanet::cell_weather {

/// atan2 in degrees, to within a tenth of one, with the same bits on every machine.
template <class L, class Float>
HEXPLANET_KERNEL Float angle_deg(Float y, Float x) {
    using Bits = typename L::Bits;
    const Float across = L::abs(x);
    const Float up = L::abs(y);
    const Float t = (up - across) / (up + across + 1e-20F);
    const Float in_quadrant = 45 + t * (57.03F + t * t * (-16.54F + t * t * 4.51F));
    const Float size = L::abs(x < 0 ? 180 - in_quadrant : in_quadrant);
    return (Float)((Bits)size | ((Bits)y & 0x80000000U));
}

/// What a square of the lattice knows, side by side so that it is interpolated at once: three
/// seasons' temperatures, their rain, and the mean height nearby and of the wider country.
using Weather = lanes::Vector<float, 8>;
constexpr int first_rain = 3;
constexpr int nearby_height = 6;
constexpr int country_height = 7;

/// The maps, and what makes each cell depart from them.
struct Climate {
    static constexpr int stride = ClimateMap::columns + 1;

    Climate() = default;
    Climate(const Planet& planet, const Geography& geography, const std::array<Season, 3>& seasons);

    /// By row and column, with the first column again after the last. Arrays, since the alignment
    /// of a wide vector depends on the processor.
    std::vector<std::array<float, 8>> weather;
    /// Frays the borders of biomes at every scale below the maps'.
    std::vector<Octave> detail;
    float warmth_c = 0;

    HEXPLANET_KERNEL Weather at(int square) const {
        Weather value;
        std::memcpy(&value, &weather[square], sizeof value);
        return value;
    }
};

template <class Float>
HEXPLANET_KERNEL Float clamped(Float value, float lowest, float highest) {
    return lanes::min<Float>(lanes::max<Float>(value, Float{} + lowest), Float{} + highest);
}

/// Where some points lie among the middles of the squares.
struct Places {
    /// The one to the south-west, and the shares of the way to the next.
    std::array<int, PointBatch::capacity> square{};
    PointBatch::Values east{}, north{};

    template <class L>
    HEXPLANET_KERNEL Places(L, const PointBatch& points) {
        using Float = typename L::Float;
        const auto whole = [](Float value, float most) HEXPLANET_INLINE {
            return lanes::min<Float>(L::to_float(L::truncate(value)), Float{} + most);
        };
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const Float x = L::load(&points.x[i]);
            const Float z = L::load(&points.z[i]);
            const Float lat_deg =
                angle_deg<L>(L::load(&points.y[i]), lanes::sqrt<Float>(x * x + z * z));
            const Float row =
                clamped((lat_deg + 90) / ClimateMap::step_deg - 0.5F, 0, ClimateMap::rows - 1);
            Float column = (angle_deg<L>(-z, x) + 180) / ClimateMap::step_deg - 0.5F;
            column = column < 0 ? column + float{ClimateMap::columns} : column;
            const Float south = whole(row, ClimateMap::rows - 2);
            const Float west = whole(column, ClimateMap::columns - 1);
            const auto squares = L::truncate(south * float{Climate::stride} + west);
            std::memcpy(&square[i], &squares, sizeof squares);
            L::store(column - west, &east[i]);
            L::store(row - south, &north[i]);
        }
    }
};

/// What the maps say of some cells, and what follows for them.
struct Batch {
    std::array<PointBatch::Values, country_height + 1> weather;
    PointBatch::Values height_m{};
    PointBatch::Values mean_c, summer_c, winter_c, rain_mm, moisture, koppen, lowland;

    HEXPLANET_KERNEL Cover cover(std::size_t i) const {
        return {static_cast<Biome>(static_cast<int>(lowland[i])),
                is_plateau(weather[country_height][i], height_m[i] - weather[nearby_height][i])};
    }
};

HEXPLANET_KERNEL void read_maps(const Climate& climate, const Places& places, std::size_t count,
                                Batch& batch) {
    constexpr std::size_t group = 4 * max_lanes;
    for (std::size_t first = 0; first < count; first += group) {
        std::array<std::array<float, 8>, group> found;
        for (std::size_t k = 0; k < group; ++k) {
            const auto along_row = [&](int west) HEXPLANET_INLINE {
                return climate.at(west) +
                       (climate.at(west + 1) - climate.at(west)) * places.east[first + k];
            };
            const Weather low = along_row(places.square[first + k]);
            const Weather high = along_row(places.square[first + k] + Climate::stride);
            const Weather weather = low + (high - low) * places.north[first + k];
            std::memcpy(&found[k], &weather, sizeof weather);
        }
        // In a loop of its own, turning rows into columns becomes vector code.
        for (std::size_t k = 0; k < group; ++k) {
            for (std::size_t lane = 0; lane < batch.weather.size(); ++lane) {
                batch.weather[lane][first + k] = found[k][lane];
            }
        }
    }
}

/// How much of the noise counts. Only land and the edge of the ice have borders to fray, so a mild
/// sea is spared the work.
template <class L, class Float = typename L::Float>
HEXPLANET_KERNEL Float fraying_at(const Climate& climate, const Batch& batch, std::size_t i) {
    const Float chill_c = -(L::load(&batch.weather[1][i]) + climate.warmth_c);
    return lanes::max<Float>(clamped(L::load(&batch.height_m[i]), 0, 1),
                             clamped(0.5F + 0.2F * chill_c, 0, 1));
}

template <class L, class Float>
HEXPLANET_KERNEL Float noise_at(const Climate& climate, const PointBatch& points, std::size_t i,
                                Float fraying) {
    return L::any_positive(fraying) ? Noise<L>::fractal(climate.detail, point_of<L>(points, i))
                                    : Float{};
}

template <class L, class Float>
HEXPLANET_KERNEL Year<Float> year_at(const Climate& climate, const Batch& batch, std::size_t i,
                                     Float noise) {
    const Float height_m = L::load(&batch.height_m[i]);
    const Float above_nearby_m = height_m - L::load(&batch.weather[nearby_height][i]);
    // Weather is fickler towards the poles, which breaks up the edge of the ice.
    const Float spread_c = clamped(1.2F - 0.3F * L::load(&batch.weather[1][i]), 0.7F, 4.5F);
    const Float shift_c = climate.warmth_c - lapse_c_per_m * height_m + spread_c * noise;
    // Heights catch more rain than the plains around them.
    const Float gain = clamped(1.0F + 0.25F * noise, 0.1F, 2) *
                       clamped(1.0F + above_nearby_m * (1.0F / 5000), 0.8F, 1.6F);
    typename Year<Float>::Month months[3];
    for (int k = 0; k < 3; ++k) {
        months[k] = {L::load(&batch.weather[k][i]) + shift_c,
                     L::load(&batch.weather[first_rain + k][i]) * gain};
    }
    return Year<Float>::of(months[0], months[1], months[2]);
}

template <class L, class Float>
HEXPLANET_KERNEL void write_down(const Year<Float>& year, Batch& batch, std::size_t i) {
    const Float koppen = koppen_of(year);
    L::store(year.mean_c(), &batch.mean_c[i]);
    L::store(year.warmest_c(), &batch.summer_c[i]);
    L::store(year.coldest_c(), &batch.winter_c[i]);
    L::store(year.rain_mm(), &batch.rain_mm[i]);
    L::store(moisture_of(year), &batch.moisture[i]);
    L::store(koppen, &batch.koppen[i]);
    L::store(vegetation_of(year, koppen), &batch.lowland[i]);
}

template <class T>
HEXPLANET_KERNEL T rounded(float value, float lowest, float highest) {
    return static_cast<T>(static_cast<int>(lanes::round(clamped(value, lowest, highest))));
}

} // namespace hexplanet::cell_weather
