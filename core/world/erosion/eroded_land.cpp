#include "world/erosion/eroded_land.hpp"

#include "world/erosion/deltas.hpp"
#include "world/erosion/inland_seas.hpp"
#include "world/erosion/series.hpp"
#include "world/tectonics/landforms.hpp"

namespace hexplanet {

Land eroded_land(const Grid& grid, std::string_view seed, const Traits& traits,
                 ProgressSlice slice) {
    const Landforms landforms(seed, traits);
    const auto erosion = static_cast<float>(traits.erosion);
    const auto draw = [&](Land& land, const Level& level, ProgressSlice drawing) {
        for_each_run(level.grid, PointBatch::capacity, drawing, [&](CellRun run) {
            landforms.sample(centres_of(level.grid, run), level.turn, level.grid.cell_width_rad())
                .copy_to(land, run);
        });
        silt_up_inland_seas(land, traits.pentagons == Pentagons::sea
                                      ? cells_under_pentagons(level.grid, level.turn)
                                      : std::vector<Cell>());
    };
    const auto deposit = [&](Land& land, const Streams& streams) {
        build_deltas(land, streams, erosion);
    };
    return erode({.seed = seed, .erosion = erosion, .last = grid, .draw = draw, .deposit = deposit},
                 slice);
}

} // namespace hexplanet
