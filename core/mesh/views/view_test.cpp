#include "mesh/marks/point_markers.hpp"
#include "mesh/marks/sheet_diagram.hpp"
#include "mesh/views/picking.hpp"
#include "mesh/views/projection.hpp"
#include "mesh/views/test_scenes.hpp"

#include <gmock/gmock.h>

#include <random>

namespace hexplanet {
namespace {

ViewStyle sheets(double unfolding) {
    return {.kind = ViewKind::sheets, .unfolding = unfolding};
}

TEST(Views, EveryCellIsPickedWhereItIsPlaced) {
    const ViewStyle equal_earth{
        .kind = ViewKind::map, .projection = Projection::equal_earth, .meridian_deg = -101};
    for (const int n : {1, 2, 7}) {
        const auto surface = rugged_surface(n);
        for (const ViewStyle& style : {sheets(1), sheets(1.3), sheets(2), equal_earth}) {
            const Scene scene = unfolded_scene(surface, style);
            const std::size_t poles = style.kind == ViewKind::map ? 2 : 0; // They lie on its edge.
            for (Cell cell; cell.id < surface->grid().size() - poles; ++cell.id) {
                const glm::dvec2 pixel = find_on_screen(scene, cell).value().pixel;
                ASSERT_EQ(pixel, clamp(pixel, {0, 0}, {480, 270}));
                ASSERT_EQ(pick(scene, pixel).value().cell, cell) << n << " " << style.unfolding;
            }
            EXPECT_FALSE(pick(scene, {1, 1}));
        }
    }
}

TEST(Views, TheSheetsMorphWithoutAJumpFromTheGlobeItself) {
    const auto surface = rugged_surface(3);
    const Grid& grid = surface->grid();
    const auto position = [&](Cell cell, double unfolding) {
        return make_view(unfolded_scene(surface, sheets(unfolding)))
            ->spot(grid.centre(cell))
            .position;
    };
    for (Cell cell; cell.id < grid.size(); ++cell.id) {
        EXPECT_NEAR(distance(position(cell, 0), position(Cell{7}, 0)),
                    distance(grid.centre(cell), grid.centre(Cell{7})), 1e-12);
        for (int step = 0; step < 1000; ++step) {
            ASSERT_LT(distance(position(cell, step / 500.), position(cell, (step + 1) / 500.)),
                      0.15 * grid.cell_width_rad());
        }
    }
}

TEST(Views, EachKindHasItsDocumentedName) {
    const auto name_of = [](ViewKind kind) { return view_names()[static_cast<std::size_t>(kind)]; };
    EXPECT_EQ(name_of(ViewKind::globe), "globe");
    EXPECT_EQ(name_of(ViewKind::triangles), "triangles");
    EXPECT_EQ(name_of(ViewKind::sheets), "sheets");
    EXPECT_EQ(name_of(ViewKind::map), "map");
    EXPECT_EQ(name_of(ViewKind::constructions), "constructions");
}

TEST(Views, APathIsCutOnlyWhereItLeavesAnEdge) {
    const auto surface = rugged_surface(8);
    const Grid& grid = surface->grid();
    const auto is_cut = [&](const Scene& scene, Cell from, Cell to) {
        return make_view(scene)->is_cut_between(find_on_screen(scene, from).value().pixel,
                                                find_on_screen(scene, to).value(), 1);
    };
    const Scene map = unfolded_scene(surface, {ViewKind::map});
    const Scene rectangles = unfolded_scene(surface, sheets(2));
    for (Cell from; from < grid.south_pole(); ++from.id) {
        for (const Cell to : grid.neighbours(from)) {
            if (std::abs(grid.lat_lon(to).lat) > 70) {
                continue;
            }
            EXPECT_EQ(is_cut(rectangles, from, to), grid.coords(from).t != grid.coords(to).t);
            EXPECT_EQ(is_cut(map, from, to),
                      std::abs(find_on_screen(map, from).value().pixel.x -
                               find_on_screen(map, to).value().pixel.x) > 240);
        }
    }
    EXPECT_FALSE(is_cut(scene_of(surface, {0, 180}, 3), grid.cell_at(LatLon{0, 150}),
                        grid.cell_at(LatLon{0, -150})));
}

TEST(Views, EqualEarthKeepsAreasAndInverts) {
    // As PROJ gives them for +proj=eqearth +R=1.
    EXPECT_NEAR(parallel_at(Projection::equal_earth, 0).scale * glm::pi<double>(), 2.70663, 1e-5);
    EXPECT_NEAR(parallel_at(Projection::equal_earth, glm::half_pi<double>()).y, 1.31736, 1e-5);
    for (int tenth = -15; tenth <= 15; ++tenth) {
        const double lat_rad = tenth / 10.;
        const auto [y, scale] = parallel_at(Projection::equal_earth, lat_rad);
        const double rise = parallel_at(Projection::equal_earth, lat_rad + 1e-6).y - y;
        EXPECT_NEAR(scale * rise * 1e6, std::cos(lat_rad), 1e-5);
        EXPECT_NEAR(latitude_rad_at(Projection::equal_earth, y).value(), lat_rad, 1e-12);
    }
}

TEST(SheetDiagram, LinksTheStepsThatLeaveASheetAndPairsAPentagons) {
    const Scene scene = unfolded_scene(rugged_surface(4), sheets(2));
    const Grid& grid = scene.surface->grid();
    const auto steps_where = [&](Coords from, auto holds) {
        std::vector<std::string> captions;
        for (const StepArrow& step : step_arrows(scene, grid.cell(from), 1)) {
            EXPECT_EQ(pick(scene, step.glued_to.value_or(step.arrow.to)).value().cell,
                      step.reached);
            if (std::invoke(holds, step)) {
                captions.push_back(step.caption.text);
            }
        }
        return captions;
    };
    using testing::ElementsAre;
    EXPECT_THAT(steps_where({2, 3, 1}, &StepArrow::glued_to), ElementsAre());
    EXPECT_THAT(steps_where({0, 1, 1}, &StepArrow::glued_to), ElementsAre("−1,0", "−1,−1"));
    EXPECT_THAT(steps_where({0, 0, 3}, &StepArrow::is_twin), ElementsAre("−1,−1", "0,−1"));
    EXPECT_THAT(steps_where({0, 4, 3}, &StepArrow::is_twin), ElementsAre("−1,0", "−1,−1"));
}

TEST(PointMarkers, NeverOverlapAndAllShowCloseUp) {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> degrees(-60, 60);
    PointTable table;
    for (int row = 0; row < 30'000; ++row) {
        table.points.push_back({{degrees(random), degrees(random)}, std::string(row % 9, 'x')});
    }
    const PointMarkers markers(table);
    const MarkerSizes sizes{
        8, [](const std::string& label) { return glm::dvec2(7 * label.size(), 16); }};
    const auto surface = rugged_surface(16);
    for (const Scene& scene : {scene_of(surface, {0, 0}, 3), unfolded_scene(surface, sheets(1))}) {
        std::vector<std::array<glm::dvec2, 2>> boxes;
        const std::vector<Marker> placed = markers.place(scene, sizes);
        for (const Marker& marker : placed) {
            boxes.push_back({marker.pixel - 4., marker.pixel + 4.});
            if (const auto corner = marker.label_corner) {
                boxes.push_back({*corner, *corner + sizes.label_px(marker.point->label)});
            }
        }
        EXPECT_GT(boxes.size(), placed.size() + 3);
        for (std::size_t a = 0; a < boxes.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                ASSERT_FALSE(
                    all(lessThan(max(boxes[a][0], boxes[b][0]), min(boxes[a][1], boxes[b][1]))));
            }
        }
    }
    const Point& last = table.points.back();
    EXPECT_THAT(markers.place(unfolded_scene(surface, {ViewKind::map}, last.place, 4000), sizes),
                testing::Contains(testing::Field(&Marker::point, &last)));
}

} // namespace
} // namespace hexplanet
