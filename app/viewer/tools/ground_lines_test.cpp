#include "viewer/tools/ground_lines.hpp"

#include <hexplanet/grid.hpp>

#include <glm/glm.hpp>
#include <gtest/gtest.h>

#include <algorithm>

namespace hexplanet {
namespace {

double nearest_rad(const GroundLine& points, const glm::dvec3& place) {
    return arc_rad(place,
                   std::ranges::max(points, {}, [&](glm::dvec3 p) { return dot(p, place); }));
}

TEST(GroundLines, AnOutlineIsAllOfTheEdgeAndNothingElse) {
    constexpr double radius_rad = 0.2;
    const std::vector<std::vector<LatLon>> paths{{{90, 0}},
                                                 {{0, 170}, {0, 170}, {0, -160}, {0, 175}},
                                                 {{0, 0}, {0, 60}, {50, 60}, {50, 10}, {-20, 30}}};
    for (const std::vector<LatLon>& places : paths) {
        GroundLine path(places.size());
        std::ranges::transform(places, path.begin(), to_direction);
        GroundLine dense{path.front()};
        for (std::size_t k = 1; k < path.size(); ++k) {
            for (int step = 1; step <= 100; ++step) {
                dense.push_back(normalize(mix(path[k - 1], path[k], step / 100.)));
            }
        }
        GroundLine edge;
        for (const GroundLine& piece : outline_around(path, radius_rad)) {
            edge.insert(edge.end(), piece.begin(), piece.end());
        }
        for (const glm::dvec3& point : edge) {
            ASSERT_NEAR(nearest_rad(dense, point), radius_rad, 0.011 * radius_rad);
        }
        const Grid grid(24);
        int on_edge = 0;
        for (Cell cell{0}; cell.id < grid.size(); ++cell.id) {
            if (std::abs(nearest_rad(dense, grid.centre(cell)) - radius_rad) < 0.015) {
                ++on_edge;
                ASSERT_LT(nearest_rad(edge, grid.centre(cell)), 0.03);
            }
        }
        EXPECT_GT(on_edge, 0);
    }
}

} // namespace
} // namespace hexplanet
