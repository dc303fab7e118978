#include "world/climate/climate.hpp"

#include "world/climate/moisture.hpp"
#include "world/climate/temperature.hpp"
#include "world/noise/noise_field.hpp"
#include "world/planet/traits.hpp"

#include <cmath>

namespace hexplanet {
namespace {

/// atan2 in degrees, to within a tenth of one, with the same bits on every machine.
HEXPLANET_KERNEL float angle_deg(float y, float x) {
    const float across = std::abs(x);
    const float up = std::abs(y);
    const float t = (up - across) / (up + across + 1e-20F);
    const float in_quadrant = 45 + t * (57.03F + t * t * (-16.54F + t * t * 4.51F));
    return std::copysign(x < 0 ? 180 - in_quadrant : in_quadrant, y);
}

/// The maps, and what makes each cell depart from them.
struct Climate {
    ClimateMap temperature_c;
    ClimateMap moisture;
    /// Frays the borders of biomes at every scale below the maps'.
    std::vector<Octave> detail;
    float warmth_c = 0;
    float rainfall = 1;
};

struct ClimateKernel {
    const Climate& climate;
    Planet& planet;
    CellRun cells;

    template <class L>
    HEXPLANET_KERNEL void operator()(L) const {
        const PointBatch points = centres_of(planet.grid, cells);
        PointBatch::Values noise;
        NoiseField{climate.detail, points, noise}(L{});

        PointBatch::Values row;
        PointBatch::Values column;
        for (std::size_t i = 0; i < points.count; ++i) {
            const float x = points.x[i];
            const float z = points.z[i];
            const float lat_deg = angle_deg(points.y[i], std::sqrt(x * x + z * z));
            row[i] = std::clamp((lat_deg + 90) / ClimateMap::step_deg - 0.5F, 0.0F,
                                ClimateMap::rows - 1.0F);
            const float east = (angle_deg(-z, x) + 180) / ClimateMap::step_deg - 0.5F;
            column[i] = east < 0 ? east + ClimateMap::columns : east;
        }

        PointBatch::Values temperature_c;
        PointBatch::Values moisture;
        for (std::size_t i = 0; i < points.count; ++i) {
            temperature_c[i] = climate.temperature_c.between(row[i], column[i]);
            moisture[i] = climate.moisture.between(row[i], column[i]);
        }
        store(temperature_c, moisture, noise);
    }

    HEXPLANET_KERNEL void store(const PointBatch::Values& map_temperature_c,
                                const PointBatch::Values& map_moisture,
                                const PointBatch::Values& noise) const {
        // Bytes may alias anything: only with local copies does the loop become vector code.
        const std::int16_t* const elevation_m = &planet.elevation_m[cells.first];
        std::int8_t* const temperature_c = &planet.temperature_c[cells.first];
        std::uint8_t* const moisture = &planet.moisture[cells.first];
        const std::size_t count = cells.count;
        const float warmth_c = climate.warmth_c;
        const float rainfall = climate.rainfall;
        for (std::size_t i = 0; i < count; ++i) {
            const auto height_m = static_cast<float>(std::max<int>(elevation_m[i], 0));
            // Weather is fickler towards the poles, which breaks up the edge of the ice.
            const float spread_c = std::clamp(2.4F - 0.06F * map_temperature_c[i], 1.5F, 3.0F);
            const float degrees =
                map_temperature_c[i] + warmth_c - lapse_c_per_m * height_m + spread_c * noise[i];
            temperature_c[i] = static_cast<std::int8_t>(
                static_cast<int>(std::clamp(degrees, -100.0F, 100.0F) + 128.5F) - 128);

            // Rain scales the odds of wet to dry, so that a dry world keeps its wettest coasts.
            // Heights catch more of it than the plains around them.
            const float wet = std::clamp(map_moisture[i], 0.0F, 0.99F);
            const float gain =
                rainfall * std::max(1 + 0.45F * noise[i], 0.1F) * (1 + height_m / 9000);
            moisture[i] = static_cast<std::uint8_t>(
                static_cast<int>(256 * wet * gain / (wet * gain + 1 - wet)));
        }
    }
};

Climate climate_of(const Planet& planet) {
    const Traits traits = traits_of(planet.recipe);
    const std::string& seed = planet.recipe.seed;
    const Geography geography(planet.grid, planet.elevation_m, seed);
    const Winds winds(geography);
    return {sea_level_temperature_c(geography, winds), moisture_map(geography, winds),
            make_octaves(seed, {"weather", 11, 0.66F, 6}, planet.grid.cell_width_rad()),
            static_cast<float>(traits.warmth_c), static_cast<float>(traits.rainfall)};
}

} // namespace

void make_climate(Planet& planet, ProgressSlice slice, int lanes) {
    const Climate climate = climate_of(planet);
    planet.temperature_c.values.resize(planet.grid.size());
    planet.moisture.values.resize(planet.grid.size());
    for_each_run(planet.grid, PointBatch::capacity, slice, [&](CellRun run) {
        run_kernel(ClimateKernel{climate, planet, run}, lanes);
    });
}

} // namespace hexplanet
