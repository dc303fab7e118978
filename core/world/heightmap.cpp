#include "world/heightmap.hpp"

#include "world/cell_sampling.hpp"

#include <hexplanet/source_image.hpp>

#include <algorithm>

namespace hexplanet {

std::string_view earth_file(std::string_view name);

namespace {

/// Rounds to the nearest whole number that a layer can hold.
std::int16_t to_height(double metres) {
    return static_cast<std::int16_t>(static_cast<int>(std::clamp(metres + 32768.5, 0.0, 65535.0)) -
                                     32768);
}

} // namespace

Heightmap earth_heightmap() {
    static const SourceImage image("Earth", std::string(earth_file("elevation.png")));
    return {image, {-32768, 32767}};
}

CellArray<std::int16_t> heightmap_heights(const Grid& grid, const Heightmap& heightmap,
                                          Stage stage) {
    const HeightRange range = heightmap.range;
    const double metres_per_value = (range.white_m - range.black_m) / SourceImage::white;

    CellArray<std::int16_t> result{std::vector<std::int16_t>(grid.size())};
    const auto height = [&](float value) {
        return to_height(range.black_m + value * metres_per_value);
    };
    sample_cells<std::uint16_t>(grid, heightmap.image, heightmap.left_edge_deg, stage,
                                [&](Cell first, std::span<const float> values) {
                                    std::ranges::transform(values, &result[first], height);
                                });
    return result;
}

} // namespace hexplanet
