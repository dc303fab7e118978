#include "world/climate/climate.hpp"

#include "base/system/large_memory.hpp"
#include "world/climate/cell_weather.hpp"
#include "world/planet/traits.hpp"

#include <tbb/parallel_invoke.h>

namespace hexplanet {
namespace {

using namespace cell_weather;

struct ClimateKernel {
    const Climate& climate;
    Planet& planet;
    CellRun cells;

    template <class L>
    HEXPLANET_KERNEL void operator()(L) const {
        const PointBatch points = centres_of(planet.grid, cells);

        Batch batch;
        read_maps(climate, Places(L{}, points), points.count, batch);
        const std::int16_t* const elevation_m = &planet.elevation_m[cells.first];
        for (std::size_t i = 0; i < points.count; ++i) {
            batch.height_m[i] = static_cast<float>(std::max<int>(elevation_m[i], 0));
        }
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const auto fraying = fraying_at<L>(climate, batch, i);
            const auto noise = fraying * noise_at<L>(climate, points, i, fraying);
            write_down<L>(year_at<L>(climate, batch, i, noise), batch, i);
        }
        store(batch);
    }

    /// Rounds values into a layer of whole numbers.
    template <class T>
    HEXPLANET_KERNEL void put(CellArray<T>& layer, const PointBatch::Values& values, float lowest,
                              float highest) const {
        // Bytes may alias anything: only with local copies does the loop become vector code.
        T* const out = &layer[cells.first];
        const std::size_t count = cells.count;
        for (std::size_t i = 0; i < count; ++i) {
            out[i] = rounded<T>(values[i], lowest, highest);
        }
    }

    HEXPLANET_KERNEL void store(const Batch& batch) const {
        put(planet.temperature_c, batch.mean_c, -100, 100);
        put(planet.summer_c, batch.summer_c, -100, 100);
        put(planet.winter_c, batch.winter_c, -100, 100);
        put(planet.rain_mm, batch.rain_mm, 0, 65535);
        put(planet.moisture, batch.moisture, 0, 255);
        put(planet.koppen, batch.koppen, 0, 255);
        Cover* const cover = &planet.cover[cells.first];
        const std::size_t count = cells.count;
        for (std::size_t i = 0; i < count; ++i) {
            cover[i] = batch.cover(i);
        }
    }
};

Climate climate_of(const Planet& planet) {
    const Geography geography(
        planet.grid, [&](Cell cell) { return planet.elevation_m[cell]; }, planet.recipe.seed);
    return {planet, geography, seasons_of(geography, traits_of(planet.recipe).axial_tilt_deg)};
}

} // namespace

void make_climate(Planet& planet, ProgressSlice slice, int lanes) {
    Climate climate;
    const auto make_room = [&]<class T>(CellArray<T>& layer) {
        return [&] { layer.values = large_vector<T>(planet.grid.size()); };
    };
    tbb::parallel_invoke(make_room(planet.temperature_c), make_room(planet.summer_c),
                         make_room(planet.winter_c), make_room(planet.rain_mm),
                         make_room(planet.moisture), make_room(planet.koppen),
                         make_room(planet.cover), [&] { climate = climate_of(planet); });
    for_each_run(planet.grid, PointBatch::capacity, slice, [&](CellRun run) {
        run_kernel(ClimateKernel{climate, planet, run}, lanes);
    });
}

} // namespace hexplanet
