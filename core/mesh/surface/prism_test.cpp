#include "mesh/surface/prism.hpp"

#include "mesh/views/test_scenes.hpp"

#include <gtest/gtest.h>

#include <map>

namespace hexplanet {
namespace {

using Point = std::array<double, 3>;

/// Every directed edge of the whole surface, with how often it is used.
std::map<std::pair<Point, Point>, int> directed_edges(const Surface& surface, Relief relief) {
    std::map<std::pair<Point, Point>, int> edges;
    const auto add_loop = [&](const auto& loop) {
        for (std::size_t k = 0; k < loop.size(); ++k) {
            const glm::dvec3 from = loop[k].position(relief);
            const glm::dvec3 to = loop[(k + 1) % loop.size()].position(relief);
            ++edges[{{from.x, from.y, from.z}, {to.x, to.y, to.z}}];
        }
    };
    for (std::uint32_t id = 0; id < surface.grid().size(); ++id) {
        const Prism prism = build_prism(surface, relief, Cell{id});
        add_loop(prism.rim);
        for (const Wall& wall : prism.walls) {
            add_loop(wall.points);
        }
    }
    return edges;
}

TEST(Prism, SurfaceIsClosedWithNoTJunction) {
    for (const int n : {1, 2, 3, 7, 16, 17}) {
        for (const double share : {0., 0.0005, 0.05}) {
            const auto edges = directed_edges(*rugged_surface(n), Relief{share});
            for (const auto& [edge, uses] : edges) {
                ASSERT_NE(edge.first, edge.second) << "N = " << n << ", relief " << share;
                const auto opposite = edges.find({edge.second, edge.first});
                ASSERT_NE(opposite, edges.end()) << "N = " << n << ", relief " << share;
                ASSERT_EQ(opposite->second, uses);
            }
        }
    }
}

TEST(Prism, TopsAreFlatWithCornersAtTheCellsRadiusOnAverage) {
    const auto surface = rugged_surface(4);
    const Relief relief;
    for (std::uint32_t id = 0; id < surface->grid().size(); ++id) {
        const Prism prism = build_prism(*surface, relief, Cell{id});
        double corner_radii = 0;
        for (const PrismPoint& point : prism.rim) {
            const glm::dvec3 position = point.position(relief);
            EXPECT_NEAR(dot(position - prism.middle.position(relief), prism.centre), 0, 2e-6);
            corner_radii += point.turn == std::floor(point.turn) ? length(position) : 0;
        }
        EXPECT_NEAR(corner_radii / static_cast<double>(prism.corners.size()),
                    1 + 0.05 * surface->level_m(Cell{id}) / 10'000, 2e-6);
    }
}

TEST(Prism, WallTrianglesFaceTheLowerSide) {
    for (const int n : {3, 20}) {
        const auto surface = rugged_surface(n);
        int triangles = 0;
        for (std::uint32_t id = 0; id < surface->grid().size(); ++id) {
            const Prism prism = build_prism(*surface, Relief{}, Cell{id});
            for (const Wall& wall : prism.walls) {
                const glm::dvec3 out =
                    surface->grid().centre(prism.neighbours[wall.edge]) - prism.centre;
                EXPECT_GT(dot(prism.outward(wall.edge), out), 0);
                wall.for_each_triangle([&](int a, int b, int c) {
                    const auto at = [&](int k) { return wall.points[k].position(Relief{}); };
                    EXPECT_GT(dot(cross(at(b) - at(a), at(c) - at(a)), out), 0);
                    ++triangles;
                });
            }
        }
        EXPECT_GT(triangles, 10 * n * n);
    }
}

TEST(Prism, LevelGroundHasNoWallsOnFineGrids) {
    const auto surface = sculpted_surface(17, [](const Grid&, Cell) { return 300; });
    for (std::uint32_t id = 0; id < surface->grid().size(); ++id) {
        ASSERT_EQ(build_prism(*surface, Relief{}, Cell{id}).walls.size(), 0);
    }
}

} // namespace
} // namespace hexplanet
