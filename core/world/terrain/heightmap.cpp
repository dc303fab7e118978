#include "world/terrain/heightmap.hpp"

#include "base/system/large_memory.hpp"
#include "image/cell_sampling.hpp"
#include "world/terrain/height_image.hpp"
#include "world/terrain/heightmap_label.hpp"

#include <algorithm>
#include <numbers>

namespace hexplanet {

std::string_view earth_file(std::string_view name);

namespace {

/// Rounds to the nearest whole number that a layer can hold.
std::int16_t to_height(double metres) {
    return static_cast<std::int16_t>(static_cast<int>(std::clamp(metres + 32768.5, 0.0, 65535.0)) -
                                     32768);
}

std::uint16_t pixel_at(const HeightImage& image, LatLon place) {
    const auto index = [](double share, int count) {
        return std::min(static_cast<int>(share * count), count - 1);
    };
    return image.row(index((90 - place.lat) / 180,
                           image.height_px()))[index((place.lon + 180) / 360, image.width_px())];
}

/// Whether the image was drawn from these very cells, with room for a pixel in the middle of each.
bool shows_cells_of(const Heightmap& heightmap, const Grid& grid) {
    const HeightImage& image = heightmap.image;
    const double pixel_rad =
        std::numbers::pi * std::max(2. / image.width_px(), 1. / image.height_px());
    return image.label().grid == grid_label(grid) && heightmap.left_edge_deg == -180 &&
           pixel_rad < grid.cell_width_rad();
}

} // namespace

Heightmap earth_heightmap() {
    static const HeightImage image("Earth", std::string(earth_file("elevation.png")));
    return {image, {-32768, 32767}};
}

CellArray<std::int16_t> heightmap_heights(const Grid& grid, const Heightmap& heightmap,
                                          ProgressSlice slice) {
    const HeightRange range = heightmap.range;
    const double metres_per_value = (range.white_m - range.black_m) / HeightImage::white;

    CellArray<std::int16_t> result{large_vector<std::int16_t>(grid.size())};
    const auto height = [&](float value) {
        return to_height(range.black_m + value * metres_per_value);
    };
    if (shows_cells_of(heightmap, grid)) {
        // A mean would mix in the neighbours, along the pixels that the cell's edges cut.
        for_each_run(grid, 4096, slice, [&](CellRun run) {
            for (Cell cell = run.first; cell.id < run.first.id + run.count; ++cell.id) {
                result[cell] = height(pixel_at(heightmap.image, grid.lat_lon(cell)));
            }
        });
        return result;
    }
    sample_cells<std::uint16_t>(grid, heightmap.image, heightmap.left_edge_deg, slice,
                                [&](Cell first, std::span<const float> values) {
                                    std::ranges::transform(values, &result[first], height);
                                });
    return result;
}

} // namespace hexplanet
