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
    return image.label().grid == grid_label(grid) && heightmap.extent == Extent() &&
           pixel_rad < grid.cell_width_rad();
}

std::vector<std::uint16_t> table_of(auto entry) {
    std::vector<std::uint16_t> table(65536);
    for (int grey = 0; grey < std::ssize(table); ++grey) {
        table[grey] = static_cast<std::uint16_t>(entry(grey));
    }
    return table;
}

/// A mean alone would let a sliver of high land close a strait.
void follow_most_of_area(const Grid& grid, const Heightmap& heightmap, auto height,
                         CellArray<std::int16_t>& heights, ProgressSlice slice) {
    const int sea_grey = heightmap.sea_grey ? *heightmap.sea_grey : -1;
    const std::vector<std::uint16_t> land =
        table_of([&](int grey) { return grey > sea_grey && height(float(grey)) > 0 ? 0xffff : 0; });
    sample_cells_through(land, grid, heightmap.image, heightmap.extent, 0, slice,
                         [&](Cell cell, std::span<const float> shares) {
                             for (const float share : shares) {
                                 heights[cell] = share > HeightImage::white / 2
                                                     ? std::max<std::int16_t>(heights[cell], 1)
                                                     : std::min<std::int16_t>(heights[cell], 0);
                                 ++cell.id;
                             }
                         });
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
    const HeightImage& image = heightmap.image;
    const auto take = [&](Cell first, std::span<const float> values) {
        std::ranges::transform(values, &result[first], height);
    };
    const std::uint16_t deepest = metres_per_value > 0 ? image.darkest() : image.brightest();
    const auto sea =
        heightmap.is_final
            ? unmixed(float(std::clamp(-range.black_m / metres_per_value, 0.0, HeightImage::white)))
            : deepest;
    // Between pixels, the heights themselves place a coast best, unless the sea has none.
    const bool settles_coast =
        heightmap.is_final && image.sea() &&
        (heightmap.sea_grey || image.has_flat_sea() ||
         cell_width_px(grid, image.width_px(), image.height_px(), heightmap.extent) > 1);
    const ProgressSlice averaging = slice.part(0, settles_coast ? 0.6F : 1);
    if (const std::optional<std::uint16_t> sea_grey = heightmap.sea_grey) {
        sample_cells_through(table_of([&](int grey) { return grey > *sea_grey ? grey : sea; }),
                             grid, image, heightmap.extent, sea, averaging, take);
    } else {
        sample_cells<std::uint16_t>(grid, image, heightmap.extent, sea, averaging, take);
    }
    if (settles_coast) {
        follow_most_of_area(grid, heightmap, height, result, slice.part(0.6F, 1));
    }
    return result;
}

void sink_beyond(Extent extent, const Grid& grid, CellArray<std::int16_t>& elevation_m,
                 ProgressSlice slice) {
    for_each_run(grid, 4096, slice, [&](CellRun run) {
        for (Cell cell = run.first; cell.id < run.first.id + run.count; ++cell.id) {
            if (elevation_m[cell] > 0 && !extent.contains(grid.lat_lon(cell))) {
                elevation_m[cell] = 0;
            }
        }
    });
}

} // namespace hexplanet
