#include "grid/testing.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <numbers>

namespace hexplanet {
namespace {

TEST(Geometry, CentresMatchReferenceValues) {
    struct Reference {
        int id;
        glm::dvec3 classic;
        glm::dvec3 even;
    };
    const std::vector<Reference> references{
        {17,
         {0.71340686277688, -0.63616545826201, -0.29384376436662},
         {0.69782499842919, -0.64763854625480, -0.30594866394914}},
        {184,
         {-0.41847830582830, 0.85582369430506, -0.30404228623189},
         {-0.42573374861811, 0.85033865393600, -0.30931367397820}},
        {481,
         {0.82229484220926, 0.50820616125906, -0.25604236003907},
         {0.82752818438607, 0.51144054459908, -0.23157217748879}},
    };
    for (const auto& [id, classic, even] : references) {
        EXPECT_LT(glm::distance(Grid(7, Layout::classic).centre(Cell{id}), classic), 1e-13);
        EXPECT_LT(glm::distance(Grid(7).centre(Cell{id}), even), 1e-13);
    }
}

// Saved planets rely on these bits. The reference values above vouch for the numbers.
TEST(Geometry, BitsAreTheSameOnEveryMachine) {
    std::uint64_t hash = 0;
    for (const Grid& grid : grids_of({1, 13})) {
        for (const Cell cell : sample_cells(grid, grid.size())) {
            const glm::dvec3 centre = grid.centre(cell);
            const LatLon place = grid.lat_lon(cell);
            for (const double number : {centre.x, centre.y, centre.z, grid.corners(cell)[2].x,
                                        grid.area(cell), place.lat, to_direction(place).z}) {
                hash = std::rotl(hash, 7) * 31 + std::bit_cast<std::uint64_t>(number);
            }
        }
    }
    EXPECT_EQ(hash, 18000445972257885616U);
}

void expect_edges_shared(const Grid& grid, Cell cell) {
    const Around<Cell> ring = grid.neighbours(cell);
    const Around<glm::dvec3> corners = grid.corners(cell);
    for (std::size_t k = 0; k < ring.size(); ++k) {
        const glm::dvec3 from = corners[k];
        const glm::dvec3 to = corners[(k + 1) % ring.size()];
        const Around<Cell> other = grid.neighbours(ring[k]);
        const Around<glm::dvec3> other_corners = grid.corners(ring[k]);
        const std::size_t back = std::find(other.begin(), other.end(), cell) - other.begin();
        ASSERT_TRUE(back < other.size() && other_corners[back] == to &&
                    other_corners[(back + 1) % other.size()] == from &&
                    glm::dot(grid.centre(cell) - from, glm::cross(from, to - from)) > 0)
            << cell << ", edge " << k << ", N = " << grid.n();
    }
}

TEST(Geometry, CellsTileTheSphere) {
    for (int n = 1; n <= 64; ++n) {
        const Grid grid(n, n % 3 == 0 ? Layout::classic : Layout::even);
        double total = 0;
        for (const Cell cell : sample_cells(grid, grid.size())) {
            total += grid.area(cell);
            ASSERT_NO_FATAL_FAILURE(expect_edges_shared(grid, cell));
        }
        EXPECT_NEAR(total, 4 * std::numbers::pi, 1e-10);
    }
}

TEST(Geometry, CornersAreTheirThreeCentresSummedInIdOrder) {
    for (const Grid& grid : grids_of({1, 2, 9, 449, 16384})) {
        for (const Cell cell : sample_cells(grid, 2000)) {
            ASSERT_NO_FATAL_FAILURE(expect_edges_shared(grid, cell));
            const Around<Cell> ring = grid.neighbours(cell);
            for (std::size_t k = 0; k < ring.size(); ++k) {
                std::array trio{cell, ring[(k + ring.size() - 1) % ring.size()], ring[k]};
                std::ranges::sort(trio);
                ASSERT_EQ(grid.corners(cell)[k],
                          glm::normalize(grid.centre(trio[0]) + grid.centre(trio[1]) +
                                         grid.centre(trio[2])));
            }
        }
    }
}

TEST(Geometry, TheEvenLayoutEvensOutAreas) {
    for (const Grid& grid : grids_of({32})) {
        std::vector<double> areas;
        for (const Cell cell : sample_cells(grid, grid.size())) {
            if (!grid.is_pentagon(cell)) {
                areas.push_back(grid.area(cell));
            }
        }
        const auto [smallest, largest] = std::ranges::minmax(areas);
        EXPECT_NEAR(largest / smallest, grid.layout() == Layout::even ? 1.003 : 1.869, 6e-4);
    }
}

TEST(Geometry, BatchCentresEqualSingleOnes) {
    for (const Grid& grid : grids_of({1, 2, 7, 16384})) {
        for (const Cell first : sample_cells(grid, 100)) {
            std::vector<glm::dvec3> centres(std::min<std::size_t>(grid.size() - first.id, 75));
            grid.centres(first, centres);
            for (std::size_t k = 0; k < centres.size(); ++k) {
                ASSERT_EQ(centres[k], grid.centre(Cell{first.id + k}));
            }
        }
        std::array<glm::dvec3, 2> past_the_end{};
        EXPECT_THROW(grid.centres(grid.north_pole(), past_the_end), std::out_of_range);
    }
}

TEST(Angles, AgreeWithTheStandardLibrary) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> spread(-1, 1);
    for (int k = 0; k < 20000; ++k) {
        const LatLon place{90 * spread(random), 180 * spread(random)};
        const double lat = place.lat * std::numbers::pi / 180;
        const double lon = place.lon * std::numbers::pi / 180;
        const glm::dvec3 direction{std::cos(lat) * std::cos(lon), std::sin(lat),
                                   -std::cos(lat) * std::sin(lon)};
        ASSERT_LT(glm::distance(to_direction(place), direction), 1e-15);
        const LatLon back = to_lat_lon(direction * (k % 2 == 0 ? 1e-200 : 1e200));
        ASSERT_NEAR(back.lat, place.lat, 1e-13);
        ASSERT_NEAR(back.lon, place.lon, 1e-13);
    }
    EXPECT_EQ(to_lat_lon({-1, 0, 0}).lon, 180);
    EXPECT_EQ(to_lat_lon({0, -2, 0}).lat, -90);
    EXPECT_EQ(to_direction({0, 360e9 + 90}), glm::dvec3(0, 0, -1));
}

} // namespace
} // namespace hexplanet
