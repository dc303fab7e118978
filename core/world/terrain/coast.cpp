#include "world/terrain/coast.hpp"

#include "base/system/large_memory.hpp"
#include "image/cell_sampling.hpp"
#include "world/planet/traits.hpp"
#include "world/terrain/coast_image.hpp"
#include "world/water/lake_levels.hpp"

#include <limits>
#include <utility>

namespace hexplanet {

std::string_view earth_file(std::string_view name);

namespace {

enum class Ground : std::uint8_t { land, water, lake, sea };

const CoastImage& earth_coast() {
    static const CoastImage image("Earth", std::string(earth_file("coast.png")));
    return image;
}

/// The water that is joined to a cell. It is no lake, and empty, if it has joined the sea on this
/// grid.
std::vector<Cell> claim_lake(const Grid& grid, CellArray<Ground>& ground, Cell first) {
    // Cells may make a lake somewhat larger than its pixels did.
    const auto most_cells = 3 + static_cast<std::size_t>(1.2 * CoastImage::largest_lake_share *
                                                         static_cast<double>(grid.size()));
    std::vector<Cell> cells{first};
    ground[first] = Ground::lake;
    bool is_sea = false;
    for (std::size_t k = 0; k < cells.size() && !is_sea; ++k) {
        for (const Cell next : grid.neighbours(cells[k])) {
            if (ground[next] == Ground::water) {
                ground[next] = Ground::lake;
                cells.push_back(next);
            }
            is_sea |= ground[next] == Ground::sea || cells.size() > most_cells;
        }
    }
    if (is_sea) {
        for (const Cell cell : std::exchange(cells, {})) {
            ground[cell] = Ground::sea;
        }
    }
    return cells;
}

void fill_lake(Planet& planet, const CellArray<Ground>& ground, std::span<const Cell> cells,
               LakeLevels& levels) {
    constexpr int least_depth_m = 10;
    std::int16_t shore_m = std::numeric_limits<std::int16_t>::max();
    for (const Cell cell : cells) {
        for (const Cell next : planet.grid.neighbours(cell)) {
            shore_m = ground[next] == Ground::land ? std::min(shore_m, planet.elevation_m[next])
                                                   : shore_m;
        }
    }
    // The bed must lie between the sea and the surface.
    const int lake = levels.nearest_number(std::max<std::int16_t>(shore_m, 2));
    const int highest_bed_m = std::max(levels.all_m()[lake] - least_depth_m, 1);
    for (const Cell cell : cells) {
        planet.elevation_m[cell] =
            static_cast<std::int16_t>(std::clamp<int>(planet.elevation_m[cell], 1, highest_bed_m));
        planet.drain[cell] = Drain().with_lake(lake);
    }
}

} // namespace

void lay_coast(Planet& planet, ProgressSlice slice) {
    const Recipe& recipe = planet.recipe;
    if (!has_pictured_coast(recipe)) {
        return;
    }
    const Grid& grid = planet.grid;
    const CoastImage& image = recipe.coast ? *recipe.coast : earth_coast();
    const bool water_is_bright = recipe.coast && recipe.invert_coast;
    const Extent extent =
        recipe.coast ? image.extent(recipe.bounds, recipe.left_edge_deg) : Extent();

    CellArray<Ground> ground{large_vector<Ground>(grid.size())};
    const auto take = [&, shore = image.shore_value()](Cell cell, std::span<const float> values) {
        for (const float value : values) {
            const bool is_land = (value > shore) != water_is_bright;
            ground[cell] = is_land ? Ground::land : Ground::water;
            if (is_land) {
                planet.elevation_m[cell] = std::max<std::int16_t>(planet.elevation_m[cell], 1);
            }
            ++cell.id;
        }
    };
    sample_cells<std::uint16_t>(grid, image, extent,
                                water_is_bright ? image.brightest() : image.darkest(), slice, take);

    planet.drain.values = large_vector<Drain>(grid.size());
    LakeLevels levels({});
    for (const LatLon place : image.lake_places(water_is_bright, extent)) {
        slice.progress.check();
        if (const Cell cell = grid.cell_at(place); ground[cell] == Ground::water) {
            if (const std::vector<Cell> cells = claim_lake(grid, ground, cell); !cells.empty()) {
                fill_lake(planet, ground, cells, levels);
            }
        }
    }
    planet.lake_levels_m = levels.all_m();
    std::ranges::transform(planet.elevation_m.values, ground.values,
                           planet.elevation_m.values.begin(),
                           [](std::int16_t elevation_m, Ground kind) {
                               const bool is_sea = kind == Ground::water || kind == Ground::sea;
                               return is_sea ? std::min<std::int16_t>(elevation_m, 0) : elevation_m;
                           });
}

} // namespace hexplanet
