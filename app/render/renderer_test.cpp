#include "mesh/views/picking.hpp"
#include "render/test_renderer.hpp"

#include <random>

namespace hexplanet {
namespace {

class Cracks : public Rendering, public testing::WithParamInterface<int> {};

TEST_P(Cracks, NoSkyShowsThroughTheGlobe) {
    const auto surface = rugged_surface(GetParam());
    const double width = surface->grid().cell_width_rad();
    for (const LatLon place : hard_places) {
        const double ground = scene_of(surface, place, 3).camera.pivot_radii;
        // The whole globe; distant patches alone; both kinds; a few cells.
        for (const double altitude : {2., 120 * width, 30 * width, 0.}) {
            for (const double tilt_deg : {0, 60}) {
                const Scene scene =
                    scene_of(surface, place, ground + std::min(altitude, 4.), tilt_deg);
                ASSERT_EQ(sky_pixels_inside_globe(scene), 0)
                    << place.lat << "," << place.lon << " from " << altitude << ", tilt "
                    << tilt_deg;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(N, Cracks, testing::Values(1, 2, 7, 16, 17, 33, 257, 449, 2048));

TEST_F(Rendering, PickingAgreesWithTheDrawnCells) {
    std::mt19937 random(2);
    for (const int n : {1, 4, 33, 300}) {
        const auto surface = rugged_surface(n);
        for (const double altitude : {2.2, 25. / n, 6. / n}) {
            const Scene scene = scene_of(surface, hard_places[random() % 7],
                                         1.1 + std::min(altitude, 3.), altitude < 1 ? 50 : 0);
            const auto cells = renderer().draw_cells(scene);
            for (int trial = 0; trial < 100; ++trial) {
                const std::size_t index = random() % cells.size();
                // The rasteriser moves vertices by a fraction of a pixel, so allow as much.
                const auto picks_it = [&](glm::dvec2 nudge) {
                    const auto hit = pick(scene, middle_of(index, scene.size) + nudge);
                    return (hit ? std::optional(hit->cell) : std::nullopt) == cells[index];
                };
                ASSERT_TRUE(picks_it({0, 0}) || picks_it({0.03, 0}) || picks_it({-0.03, 0}) ||
                            picks_it({0, 0.03}) || picks_it({0, -0.03}))
                    << "N = " << n << " from " << altitude << ", pixel " << index;
            }
        }
    }
}

TEST_F(Rendering, LevelGroundShowsTheGridsOwnCellsAndHoldsStill) {
    const auto surface = sculpted_surface(2048, [](const Grid&, Cell) { return 0; });
    Scene scene = scene_of(surface, {-26.565, 0.01}, 1);
    for (int step = 0; step < 4; ++step) {
        scene.camera.orientation *= glm::angleAxis(3e-7, glm::dvec3(0, 1, 0));
        const Lens lens(scene.camera, scene.size);
        const auto cells = renderer().draw_cells(scene);
        int wrong = 0;
        for (std::size_t k = 0; k < cells.size(); ++k) {
            const Ray ray = lens.ray_through(middle_of(k, scene.size));
            const double along = -dot(ray.origin, ray.direction);
            const double reach = along - std::sqrt(along * along - dot(ray.origin, ray.origin) + 1);
            wrong += cells[k] != surface->grid().cell_at(ray.origin + ray.direction * reach);
        }
        // About 1500 pixels lie on edges; a shift of a twentieth of a pixel would change 75.
        EXPECT_LT(wrong, 40);
    }
}

/// Whether a pick within `reach_px` of a pixel's middle gives what was drawn there.
bool is_picked_nearby(const Scene& scene, glm::dvec2 pixel, std::optional<Cell> drawn,
                      double reach_px) {
    // Near its poles the map stretches a pixel's worth of ground over many, and its errors too.
    glm::dvec2 stretch(1);
    if (drawn && scene.style.kind == ViewKind::map) {
        const double lat = scene.surface->grid().lat_lon(*drawn).lat;
        stretch.x = std::clamp(0.5 / std::cos(glm::radians(lat)), 1., 100.);
    }
    for (int k = 0; k < 400; ++k) {
        const glm::dvec2 nudge =
            k * reach_px / 400 * glm::dvec2(std::cos(2.4 * k), std::sin(2.4 * k));
        const std::optional<Hit> hit = pick(scene, pixel + nudge * stretch);
        if ((hit ? std::optional(hit->cell) : std::nullopt) == drawn) {
            return true;
        }
    }
    return false;
}

TEST_F(Rendering, FlatViewsShowTheCellThatIsPickedAtEveryPixel) {
    const ViewStyle styles[] = {
        {.kind = ViewKind::map, .meridian_deg = -144},
        {.kind = ViewKind::map, .projection = Projection::equal_earth, .meridian_deg = 17},
        {.kind = ViewKind::sheets, .unfolding = 1},
        {.kind = ViewKind::sheets}};
    for (const int n : {1, 4, 33, 449}) {
        const auto surface = rugged_surface(n);
        for (const ViewStyle& style : styles) {
            std::vector<Scene> scenes;
            for (const LatLon place : std::span(hard_places).first(5)) {
                scenes.push_back(unfolded_scene(surface, style, place, n > 4 ? 20 : 70));
            }
            if (n < 100) {
                scenes.push_back(unfolded_scene(surface, style));
            }
            for (const Scene& scene : scenes) {
                const auto cells = renderer().draw_cells(scene);
                int wrong = 0;
                for (std::size_t k = 0; k < cells.size(); k += 7) {
                    wrong +=
                        is_picked_nearby(scene, middle_of(k, scene.size), cells[k], 1.5) ? 0 : 1;
                }
                EXPECT_EQ(wrong, 0) << "N = " << n << ", style " << &style - styles << ", scene "
                                    << &scene - scenes.data();
            }
        }
    }
}

TEST_F(Rendering, TrianglesAndHalfOpenSheetsArePickedAsDrawn) {
    const auto surface = rugged_surface(21);
    Scene triangles = scene_of(surface, {26.565, 36}, 1.9, 30);
    triangles.style.kind = ViewKind::triangles;
    EXPECT_EQ(sky_pixels_inside_globe(triangles), 0);
    for (const Scene& scene :
         {triangles, unfolded_scene(surface, {.kind = ViewKind::sheets, .unfolding = 0.5})}) {
        const auto cells = renderer().draw_cells(scene);
        for (std::size_t k = 0; k < cells.size(); k += 311) {
            ASSERT_TRUE(is_picked_nearby(scene, middle_of(k, scene.size), cells[k], 0.1)) << k;
        }
    }
}

TEST_F(Rendering, RefusesMorePrismsThanMemoryHolds) {
    Scene scene = scene_of(sculpted_surface(1500, [](const Grid&, Cell) { return 1; }), {0, 0}, 4);
    scene.prism_px = 0;
    EXPECT_THROW(renderer().draw(scene, Motion::moving), std::runtime_error);
}

} // namespace
} // namespace hexplanet
