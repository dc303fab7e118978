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

/// How much more sea there is some squares to the east than as far to the west.
ClimateMap side_of(const ClimateMap& wide_sea, int away) {
    return ClimateMap::of([&](int row, int column) {
        return wide_sea.around(row, column + away) - wide_sea.around(row, column - away);
    });
}

} // namespace

std::vector<Cell> sample_cells(const Grid& grid, int row, int across) {
    const auto offset_deg = [&](int k) {
        return ClimateMap::step_deg * ((k + 0.5) / across - 0.5);
    };
    std::vector<LatLon> places;
    places.reserve(std::size_t{columns} * across * across);
    for (int column = 0; column < columns; ++column) {
        const LatLon middle = ClimateMap::place(row, column);
        for (int north = 0; north < across; ++north) {
            for (int east = 0; east < across; ++east) {
                places.push_back({middle.lat + offset_deg(north), middle.lon + offset_deg(east)});
            }
        }
    }
    std::vector<Cell> cells(places.size());
    grid.cells_at(places, cells);
    return cells;
}

Geography::Geography(const Grid& grid, const std::function<std::int16_t(Cell)>& elevation_m,
                     std::string_view seed) {
    tbb::parallel_for(0, rows, [&](int row) {
        // Four places in each square, so that a narrow range is seldom missed.
        constexpr int samples = 4;
        const std::vector<Cell> cells = sample_cells(grid, row, 2);
        for (int k = 0; k < samples * columns; ++k) {
            const int sample_m = elevation_m(cells[k]);
            sea(row, k / samples) += float(sample_m <= 0) / samples;
            height_m(row, k / samples) += float(std::max(sample_m, 0)) / samples;
        }
    });
    ClimateMap meander;
    tbb::parallel_invoke([&] { near_sea = sea.blurred(10); },
                         [&] { side = side_of(sea.blurred_along_rows(24).blurred(6), 12); },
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

Geography Geography::with(const ClimateMap& new_sea, const ClimateMap& new_height_m) const {
    const ClimateMap more_sea = new_sea - sea;
    const ClimateMap higher_m = new_height_m - height_m;
    Geography changed = *this;
    changed.sea = new_sea;
    changed.height_m = new_height_m;
    changed.near_sea = near_sea + more_sea.blurred_within(12, 12);
    changed.barrier_m = barrier_m + higher_m.blurred_within(6, 6);
    changed.country_m = country_m + higher_m.blurred_within(9, 9);
    changed.side = side + side_of(more_sea.blurred_within(15, 8), 8);
    return changed;
}

} // namespace hexplanet
