#include "io/maps/map_png.hpp"

#include "io/export_limits.hpp"
#include "io/maps/png.hpp"
#include "mesh/look/palette.hpp"
#include "world/terrain/heightmap_label.hpp"

namespace hexplanet {
namespace {

/// Draws rows with the bytes that `pixel_of` gives each cell.
template <class PixelOf>
DrawRows rows_of(const Grid& grid, SizePx size, PixelOf pixel_of) {
    return [=](int row, std::span<std::uint8_t> pixels) {
        std::vector<LatLon> places(size.width);
        for (int x = 0; x < size.width; ++x) {
            places[x].lon = 360 * (x + 0.5) / size.width - 180;
        }
        std::vector<Cell> cells(places.size());
        Cell shown{0};
        auto pixel = pixel_of(shown);
        for (auto out = pixels.begin(); out != pixels.end(); ++row) {
            const double lat = 90 - 180 * (row + 0.5) / size.height;
            for (LatLon& place : places) {
                place.lat = lat;
            }
            grid.cells_at(places, cells);
            for (const Cell cell : cells) {
                if (cell != shown) {
                    shown = cell;
                    pixel = pixel_of(cell);
                }
                for (const std::uint8_t byte : pixel) {
                    *out++ = byte;
                }
            }
        }
    };
}

void write_heights(const std::filesystem::path& file, const Planet& planet, SizePx size,
                   Progress& progress) {
    constexpr int black_m = -32768;
    const auto grey_of = [&](Cell cell) {
        const int value = planet.elevation_m[cell] - black_m;
        return std::array{static_cast<std::uint8_t>(value >> 8), static_cast<std::uint8_t>(value)};
    };
    const PngHeader header{size.width, size.height, PixelFormat::grey16,
                           label_texts({black_m, black_m + 0xffff}, planet.grid)};
    stream_png(file, header, rows_of(planet.grid, size, grey_of), progress);
}

void write_colours(const std::filesystem::path& file, const Planet& planet, const Layer& layer,
                   SizePx size, Progress& progress) {
    const Palette palette(planet, layer);
    const auto colour_of = [&](Cell cell) {
        const Colour colour = tinted_by_river(palette.texel(cell));
        return std::array{colour.r, colour.g, colour.b};
    };
    stream_png(file, {size.width, size.height}, rows_of(planet.grid, size, colour_of), progress);
}

} // namespace

void write_map_png(const std::filesystem::path& file, const Planet& planet,
                   const ExportOptions& options, Progress& progress) {
    validate(options);
    const SizePx size = map_size(options, planet.grid);
    if (options.look.layer == layer_named("elevation")) {
        write_heights(file, planet, size, progress);
    } else {
        write_colours(file, planet, options.look.layer, size, progress);
    }
}

} // namespace hexplanet
