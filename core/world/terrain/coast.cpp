#include "world/terrain/coast.hpp"

#include "base/system/large_memory.hpp"
#include "image/cell_sampling.hpp"
#include "world/terrain/coast_image.hpp"
#include "world/water/lake_levels.hpp"

#include <limits>

namespace hexplanet {

std::string_view earth_file(std::string_view name);

namespace {

const CoastImage& earth_coast() {
    static const CoastImage image("Earth", std::string(earth_file("coast.png")));
    return image;
}

} // namespace

PicturedCoast::PicturedCoast(const Recipe& recipe, const Grid& grid, ProgressSlice slice)
    : ground_{large_vector<Ground>(grid.size())} {
    const CoastImage& image = recipe.coast ? *recipe.coast : earth_coast();
    const bool water_is_bright = recipe.coast && recipe.invert_coast;
    const Extent extent =
        recipe.coast ? image.extent(recipe.bounds, recipe.left_edge_deg) : Extent();

    const auto take = [&, shore = image.shore_value()](Cell cell, std::span<const float> values) {
        for (const float value : values) {
            ground_[cell] = (value > shore) != water_is_bright ? Ground::land : Ground::water;
            ++cell.id;
        }
    };
    sample_cells<std::uint16_t>(grid, image, extent,
                                water_is_bright ? image.brightest() : image.darkest(), slice, take);

    for (const LatLon place : image.lake_places(water_is_bright, extent)) {
        slice.progress.check();
        if (const Cell cell = grid.cell_at(place); ground_[cell] == Ground::water) {
            claim_lake(grid, cell);
        }
    }
}

/// The water that is joined to a cell is no lake if it has joined the sea on this grid.
void PicturedCoast::claim_lake(const Grid& grid, Cell first) {
    // Cells may make a lake somewhat larger than its pixels did.
    const auto most_cells = 3 + static_cast<std::size_t>(1.2 * CoastImage::largest_lake_share *
                                                         static_cast<double>(grid.size()));
    std::vector<Cell> cells{first};
    ground_[first] = Ground::lake;
    bool meets_sea = false;
    for (std::size_t k = 0; k < cells.size() && !meets_sea; ++k) {
        for (const Cell next : grid.neighbours(cells[k])) {
            if (ground_[next] == Ground::water) {
                ground_[next] = Ground::lake;
                cells.push_back(next);
            }
            meets_sea |= ground_[next] == Ground::sea || cells.size() > most_cells;
        }
    }
    if (!meets_sea) {
        lakes_.push_back(std::move(cells));
        return;
    }
    for (const Cell cell : cells) {
        ground_[cell] = Ground::sea;
    }
}

std::int16_t PicturedCoast::lowest_shore_m(const Planet& planet, std::span<const Cell> lake) const {
    std::int16_t shore_m = std::numeric_limits<std::int16_t>::max();
    for (const Cell cell : lake) {
        for (const Cell next : planet.grid.neighbours(cell)) {
            shore_m = ground_[next] == Ground::land ? std::min(shore_m, planet.elevation_m[next])
                                                    : shore_m;
        }
    }
    return shore_m;
}

void PicturedCoast::lay(Planet& planet) const {
    for (Cell cell; planet.grid.contains(cell); ++cell.id) {
        std::int16_t& elevation_m = planet.elevation_m[cell];
        elevation_m = is_sea(cell) ? std::min<std::int16_t>(elevation_m, 0)
                                   : std::max<std::int16_t>(elevation_m, 1);
    }
    planet.drain.values = large_vector<Drain>(planet.grid.size());
    LakeLevels levels({});
    for (const std::vector<Cell>& cells : lakes_) {
        // The bed must lie between the sea and the surface.
        constexpr int least_depth_m = 10;
        const int lake =
            levels.nearest_number(std::max<std::int16_t>(lowest_shore_m(planet, cells), 2));
        const auto highest_bed_m =
            static_cast<std::int16_t>(std::max(levels.all_m()[lake] - least_depth_m, 1));
        for (const Cell cell : cells) {
            planet.elevation_m[cell] = std::min(planet.elevation_m[cell], highest_bed_m);
            planet.drain[cell] = Drain().with_lake(lake);
        }
    }
    planet.lake_levels_m = levels.all_m();
}

} // namespace hexplanet
