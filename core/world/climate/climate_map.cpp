#include "world/climate/climate_map.hpp"

#include "world/noise/noise_field.hpp"

#include <numeric>

namespace hexplanet {
namespace {

constexpr int rows = ClimateMap::rows;
constexpr int columns = ClimateMap::columns;

ClimateMap noise_map(std::string_view seed, const Spectrum& spectrum) {
    const std::vector<Octave> octaves = make_octaves(seed, spectrum, 0);
    std::array<glm::vec3, columns> equator;
    for (int column = 0; column < columns; ++column) {
        equator[column] = to_direction({0, ClimateMap::place(0, column).lon});
    }
    ClimateMap map;
    PointBatch points;
    PointBatch::Values noise;
    for (int row = 0; row < rows; ++row) {
        const glm::vec3 meridian = to_direction({ClimateMap::place(row, 0).lat, 0});
        points.count = 0;
        for (const glm::vec3& outward : equator) {
            points.add({outward.x * meridian.x, meridian.y, outward.z * meridian.x});
        }
        run_kernel(NoiseField{octaves, points, noise});
        std::copy_n(noise.begin(), columns, &map(row, 0));
    }
    return map;
}

constexpr int samples = 2;

/// Two places on the diagonal of each square of a row, so that a narrow range is seldom missed.
std::vector<LatLon> sample_places(int row) {
    constexpr double quarter = ClimateMap::step_deg / 4;
    std::vector<LatLon> places;
    places.reserve(std::size_t{samples} * columns);
    for (int column = 0; column < columns; ++column) {
        const LatLon middle = ClimateMap::place(row, column);
        places.push_back({middle.lat - quarter, middle.lon - quarter});
        places.push_back({middle.lat + quarter, middle.lon + quarter});
    }
    return places;
}

} // namespace

ClimateMap ClimateMap::blurred() const {
    const ClimateMap across = of([&](int row, int column) {
        return (around(row, column - 1) + 2 * (*this)(row, column) + around(row, column + 1)) / 4;
    });
    ClimateMap map = of([&](int row, int column) {
        return (across.around(row - 1, column) + 2 * across(row, column) +
                across.around(row + 1, column)) /
               4;
    });
    // All columns meet at a pole, where any difference between them would show as a star.
    for (const int row : {0, rows - 1}) {
        const std::span<float> ring(&map(row, 0), columns);
        std::ranges::fill(ring, std::accumulate(ring.begin(), ring.end(), 0.0F) / columns);
    }
    return map;
}

Geography::Geography(const Grid& grid, const CellArray<std::int16_t>& elevation_m,
                     std::string_view seed)
    : dampness(noise_map(seed, {"dampness", 2.6F, 0.6F, 3})) {
    std::vector<Cell> cells(std::size_t{samples} * columns);
    double sea_area = 0;
    double area = 0;
    for (int row = 0; row < rows; ++row) {
        grid.cells_at(sample_places(row), cells);
        const double square_area = to_direction({ClimateMap::place(row, 0).lat, 0}).x;
        for (int column = 0; column < columns; ++column) {
            for (const Cell cell :
                 std::span(cells).subspan(std::size_t{samples} * column, samples)) {
                sea(row, column) += float(elevation_m[cell] <= 0) / samples;
                height_m(row, column) += float(std::max<int>(elevation_m[cell], 0)) / samples;
            }
            sea_area += square_area * sea(row, column);
            area += square_area;
        }
    }
    constexpr double ample_ocean = 0.45;
    landlocked = static_cast<float>(std::max(0.0, 1 - sea_area / area / ample_ocean));

    // With no coasts to break them up, the belts must wander further.
    const float meander_deg = 4.5F + 9 * landlocked;
    const ClimateMap meander = noise_map(seed, {"meander", 2.2F, 0.6F, 3});
    latitude_deg = ClimateMap::of([&](int row, int column) {
        return static_cast<float>(ClimateMap::place(row, column).lat) +
               meander_deg * meander(row, column);
    });
}

} // namespace hexplanet
