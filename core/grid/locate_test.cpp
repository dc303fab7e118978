#include "grid/testing.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace hexplanet {
namespace {

/// Places with their right cells, to be found by every kind of call.
struct Answers {
    std::vector<LatLon> places;
    std::vector<Cell> cells;

    void add(LatLon place, Cell cell) {
        places.push_back(place);
        cells.push_back(cell);
    }

    void expect_from(const Grid& grid) const {
        std::vector<Cell> batch(places.size());
        grid.cells_at(places, batch);
        for (std::size_t k = 0; k < places.size(); ++k) {
            const std::array found{batch[k], grid.cell_at(places[k]),
                                   grid.cell_at(to_direction(places[k]) * 7.0)};
            ASSERT_EQ(found, (std::array{cells[k], cells[k], cells[k]}))
                << "N = " << grid.n() << " at " << places[k].lat << "," << places[k].lon;
        }
    }
};

/// The first cell whose polygon holds the place.
Cell by_brute_force(const Grid& grid, const std::vector<glm::dvec3>& centres, LatLon place) {
    const glm::dvec3 point = to_direction(place);
    const double reach = std::cos(grid.cell_width_rad());
    for (std::size_t id = 0; id < grid.size(); ++id) {
        if (glm::dot(point, centres[id]) < reach) {
            continue;
        }
        const Around<glm::dvec3> corners = grid.corners(Cell{id});
        bool inside = true;
        for (std::size_t k = 0; k < corners.size(); ++k) {
            const glm::dvec3 inwards = glm::cross(corners[k], corners[(k + 1) % corners.size()]);
            inside = inside && glm::dot(point, glm::normalize(inwards)) >= -1e-12;
        }
        if (inside) {
            return Cell{id};
        }
    }
    return Cell{Cell::invalid_id};
}

TEST(Locate, EqualsBruteForceAnywhereAndOnTheMeridiansThatRunAlongEdges) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> spread(-1, 1);
    for (const Grid& grid : grids_of({1, 2, 3, 4, 7, 16, 64})) {
        std::vector<glm::dvec3> centres(grid.size());
        grid.centres(Cell{0}, centres);
        Answers answers;
        for (int k = 0; k < 1001; ++k) {
            const LatLon place{90 * spread(random), 400 * spread(random)};
            answers.add(place, by_brute_force(grid, centres, place));
        }
        for (int degree = -90; degree <= 90; ++degree) {
            const double lat = degree;
            for (const double lon : {0.0, 180.0}) {
                const Cell cell = by_brute_force(grid, centres, {lat, lon});
                for (const double turn : {-360, 0, 360}) {
                    answers.add({lat, lon + turn}, cell);
                }
            }
        }
        answers.expect_from(grid);
    }
}

// This is what holds the estimate's safe clearance to account.
TEST(Locate, IsExactBesideEdgesAndGivesTiesToTheLowestId) {
    std::mt19937 random(2);
    std::uniform_real_distribution<double> along(0.001, 0.999);
    for (const Grid& grid : grids_of({1, 2, 3, 5, 8, 13, 32, 100, 449, 2048, 16383, 16384})) {
        Answers answers;
        for (const Cell cell : sample_cells(grid, 1700)) {
            const Around<Cell> ring = grid.neighbours(cell);
            const Around<glm::dvec3> corners = grid.corners(cell);
            answers.add(grid.lat_lon(cell), cell);
            for (std::size_t next = 0, k = ring.size() - 1; next < ring.size(); k = next++) {
                const glm::dvec3 edge = corners[next] - corners[k];
                const glm::dvec3 point = glm::normalize(corners[k] + edge * along(random));
                const glm::dvec3 inwards = glm::normalize(glm::cross(corners[k], edge));
                answers.add(to_lat_lon(corners[next]), std::min({cell, ring[k], ring[next]}));
                answers.add(to_lat_lon(point + 0.9e-12 * inwards), std::min(cell, ring[k]));
                answers.add(to_lat_lon(point + 1.1e-12 * inwards), cell);
            }
        }
        answers.expect_from(grid);
    }
}

TEST(Locate, ThePolesHaveEveryLongitude) {
    for (const Grid& grid : grids_of({1, 64, 16384})) {
        Answers answers;
        for (const double lon : {0.0, 17.0, -180.0, 540.0, 1e300}) {
            answers.add({90, lon}, grid.north_pole());
            answers.add({-90, lon}, grid.south_pole());
        }
        answers.expect_from(grid);
    }
}

TEST(Locate, RefusesWhatIsNotAPlace) {
    const Grid grid(64);
    const double nan = std::numeric_limits<double>::quiet_NaN();
    const double infinity = std::numeric_limits<double>::infinity();
    std::vector<Cell> cells(16);
    std::vector<LatLon> places(16);
    for (const LatLon bad : {LatLon{91, 0}, {-90.0000001, 0}, {nan, 0}, {0, nan}, {0, infinity}}) {
        const auto names_it =
            testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("latitude"));
        places[5] = bad;
        EXPECT_THAT([&] { grid.cell_at(bad); }, names_it);
        EXPECT_THAT([&] { grid.cells_at(places, cells); }, names_it);
    }
    for (const glm::dvec3 bad : {glm::dvec3{0, 0, 0}, {1, nan, 0}, {0, 0, infinity}}) {
        EXPECT_THROW(grid.cell_at(bad), std::invalid_argument);
        EXPECT_THROW(to_lat_lon(bad), std::invalid_argument);
    }
    EXPECT_THROW(grid.cells_at(std::span(places).first(3), cells), std::invalid_argument);
}

} // namespace
} // namespace hexplanet
