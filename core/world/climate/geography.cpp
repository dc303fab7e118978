#include "world/climate/geography.hpp"

#include "world/noise/noise_field.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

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

constexpr int samples = 4;

/// Four places in each square of a row, so that a narrow range is seldom missed.
std::vector<LatLon> sample_places(int row) {
    constexpr double quarter = ClimateMap::step_deg / 4;
    std::vector<LatLon> places;
    places.reserve(std::size_t{samples} * columns);
    for (int column = 0; column < columns; ++column) {
        const LatLon middle = ClimateMap::place(row, column);
        for (const double north : {-quarter, quarter}) {
            places.push_back({middle.lat + north, middle.lon - quarter});
            places.push_back({middle.lat + north, middle.lon + quarter});
        }
    }
    return places;
}

} // namespace

Geography::Geography(const Grid& grid, const CellArray<std::int16_t>& elevation_m,
                     std::string_view seed) {
    tbb::parallel_for(0, rows, [&](int row) {
        std::array<Cell, std::size_t{samples} * columns> cells;
        grid.cells_at(sample_places(row), cells);
        for (int k = 0; k < samples * columns; ++k) {
            sea(row, k / samples) += float(elevation_m[cells[k]] <= 0) / samples;
            height_m(row, k / samples) += float(std::max<int>(elevation_m[cells[k]], 0)) / samples;
        }
    });
    ClimateMap meander;
    tbb::parallel_invoke([&] { near_sea = sea.blurred(10); },
                         [&] { wide_sea = sea.blurred_along_rows(24).blurred(6); },
                         [&] { barrier_m = height_m.blurred(4); },
                         [&] { country_m = height_m.blurred(7); },
                         [&] {
                             dampness = noise_map(seed, {"dampness", 2.6F, 0.6F, 3});
                         },
                         [&] {
                             meander = noise_map(seed, {"meander", 2.2F, 0.6F, 3});
                         });

    double sea_area = 0;
    double area = 0;
    for (int row = 0; row < rows; ++row) {
        const double square_area = ClimateMap::width(row);
        for (int column = 0; column < columns; ++column) {
            sea_area += square_area * sea(row, column);
            area += square_area;
        }
    }
    constexpr double ample_ocean = 0.45;
    landlocked = static_cast<float>(std::max(0.0, 1 - sea_area / area / ample_ocean));

    // With no coasts to break them up, the belts must wander by themselves.
    const float meander_deg = 1 + 12 * landlocked;
    latitude_deg = ClimateMap::of([&](int row, int column) {
        return static_cast<float>(ClimateMap::place(row, column).lat) +
               meander_deg * meander(row, column);
    });
}

} // namespace hexplanet
