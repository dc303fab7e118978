#include "mesh/solids/construction.hpp"

#include "mesh/look/distortion.hpp"
#include "world/layers/layers.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <numbers>
#include <set>

namespace hexplanet {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Construction, SubdivisionGivesTheClassicGridCornerForCorner) {
    for (int k = 0; k <= 5; ++k) {
        std::vector<Step> steps(k, Step::subdivide);
        steps.insert(steps.end(), {Step::project, Step::dual});
        const Polyhedron solid = construct(steps);
        const Grid grid(1 << k, Layout::classic);
        std::set<Cell> matched;
        for (std::size_t face = 0; face < solid.face_count(); ++face) {
            const Cell cell = grid.cell_at(solid.face_middle(face));
            const Around<glm::dvec3> corners = grid.corners(cell);
            const auto vertices = solid.face(face);
            ASSERT_EQ(vertices.size(), corners.size());
            const auto from_first = [&](const glm::dvec3& corner) {
                return distance(corner, solid.vertices[vertices[0]]);
            };
            const std::size_t first =
                std::ranges::min_element(corners, {}, from_first) - corners.begin();
            for (std::size_t i = 0; i < corners.size(); ++i) {
                ASSERT_LT(
                    distance(solid.vertices[vertices[i]], corners[(first + i) % corners.size()]),
                    1e-14);
            }
            matched.insert(cell);
        }
        EXPECT_EQ(matched.size(), grid.size());
    }
}

TEST(Construction, TruncationTriplesTheFacesAndCoversTheSphere) {
    std::vector<Step> steps{Step::truncate};
    for (const std::size_t faces : {32, 92, 272, 812}) {
        const Polyhedron solid = construct(steps);
        EXPECT_THAT(summarise(solid), testing::FieldsAre(faces, 0, 12, faces - 12, testing::Ge(1)));
        double area = 0;
        for (std::size_t face = 0; face < faces; ++face) {
            ASSERT_GT(solid.face_area(face), 0);
            area += solid.face_area(face);
        }
        EXPECT_NEAR(area, 4 * std::numbers::pi, 1e-11);
        steps.insert(steps.end(), {Step::dual, Step::truncate});
    }
}

TEST(Construction, RefusesWhatCannotBeDone) {
    const auto refuses = [](const std::vector<Step>& steps, const char* cause) {
        EXPECT_THAT([&] { construct(steps); },
                    ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
    };
    refuses({Step::dual, Step::subdivide}, "step 2, subdivide");
    refuses({Step::subdivide, Step::truncate, Step::project, Step::subdivide}, "step 4, subdivide");
    refuses(std::vector(40, Step::subdivide), "step 10, subdivide, would give 20971520 faces");
    refuses(std::vector(65, Step::dual), "65 steps");
    EXPECT_EQ(construct(std::vector{Step::truncate, Step::dual, Step::subdivide}).face_count(),
              240);
}

TEST(AreaSpread, AgreesWithEveryCell) {
    for (const Layout layout : {Layout::even, Layout::classic}) {
        for (const int n : {2, 3, 7, 12}) {
            const Grid grid(n, layout);
            std::vector<double> hexagons;
            AreaSpread expected;
            for (Cell cell; cell.id < grid.size(); ++cell.id) {
                const double percent = percent_of_mean_area(grid, cell);
                ++expected.histogram.at(static_cast<std::size_t>(percent - 40) / 2);
                if (!grid.is_pentagon(cell)) {
                    hexagons.push_back(percent);
                }
            }
            const AreaSpread spread = area_spread(grid);
            EXPECT_EQ(spread.histogram, expected.histogram);
            EXPECT_NEAR(spread.smallest_percent, std::ranges::min(hexagons), 1e-9);
            EXPECT_NEAR(spread.largest_percent, std::ranges::max(hexagons), 1e-9);
        }
    }
    const AreaSpread classic = area_spread(Grid(200, Layout::classic));
    EXPECT_NEAR(classic.largest_percent / classic.smallest_percent, 1.973, 5e-4);
}

} // namespace
} // namespace hexplanet
