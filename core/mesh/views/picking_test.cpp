#include "mesh/patches/distant_patch.hpp"
#include "mesh/patches/patch_choice.hpp"
#include "mesh/views/picking.hpp"
#include "mesh/views/test_scenes.hpp"

#include <gtest/gtest.h>

#include <random>

namespace hexplanet {
namespace {

/// One tower on level land, seen from above 0°, 0°.
Scene tower_scene(LatLon tower) {
    const auto surface = sculpted_surface(
        24, [&](const Grid& grid, Cell cell) { return cell == grid.cell_at(tower) ? 30'000 : 1; });
    Scene scene = scene_of(surface, {0, 0}, 3);
    scene.prism_px = 0;
    return scene;
}

std::optional<Cell> cell_seen_at(const Scene& scene, const glm::dvec3& point) {
    const auto hit = pick(scene, Lens(scene.camera, scene.size).project(point).value());
    return hit ? std::optional(hit->cell) : std::nullopt;
}

TEST(Camera, EastIsRightAndNorthIsUp) {
    const Lens lens({facing({30, 100})}, {200, 100});
    EXPECT_LT(distance(*lens.project(to_direction({30, 100})), glm::dvec2(100, 50)), 1e-9);
    EXPECT_GT(lens.project(to_direction({30, 110}))->x, 105);
    EXPECT_LT(lens.project(to_direction({40, 100}))->y, 45);
    EXPECT_NEAR(dot(lens.ray_through({100, 0}).direction, lens.ray_through({100, 100}).direction),
                std::sqrt(0.5), 1e-12);
}

TEST(Camera, IsLiftedOutOfTheGround) {
    const auto surface = sculpted_surface(64, [](const Grid&, Cell) { return 8000; });
    for (const double tilt_deg : {0, 70}) {
        const Scene scene = scene_of(surface, {10, 10}, 1.001, tilt_deg);
        EXPECT_GT(length(Lens(scene.camera, scene.size).eye()), 1.05);
    }
    EXPECT_EQ(scene_of(surface, {10, 10}, 2).camera.distance_radii, 2);
}

TEST(Picking, FindsATallPrismBeyondTheLimb) {
    const Scene scene = tower_scene({0, 85});
    const Grid& grid = scene.surface->grid();
    const Cell tower = grid.cell_at(LatLon{0, 85});
    EXPECT_EQ(cell_seen_at(scene, grid.centre(tower) * 1.12), tower);
    EXPECT_EQ(cell_seen_at(scene, grid.centre(tower) * 1.25), std::nullopt);
}

TEST(Picking, GivesAWallToItsOwner) {
    const Scene scene = tower_scene({0, 40});
    const Cell tower = scene.surface->grid().cell_at(LatLon{0, 40});
    EXPECT_EQ(cell_seen_at(scene, scene.surface->grid().centre(tower) * 1.07), tower);
}

TEST(Picking, LabelsOnlyCellsThatCanBeSeen) {
    Scene scene = scene_of(rugged_surface(32), {20, 30}, 1.3, 55);
    scene.prism_px = 0;
    const auto visible = large_visible_cells(scene, 30);
    ASSERT_GT(visible.size(), 20);
    const auto seen = std::ranges::count_if(visible, [&](const VisibleCell& one) {
        return pick(scene, one.place.pixel).value().cell == one.cell;
    });
    EXPECT_GE(seen * 100, std::ssize(visible) * 92);
}

TEST(Lattice, RoundsToTheNearestNode) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> coordinate(1, 9);
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::dvec2 point(coordinate(random), coordinate(random));
        const auto squared_distance = [&](glm::ivec2 node) {
            const glm::dvec2 step = point - glm::dvec2(node);
            return step.x * step.x - step.x * step.y + step.y * step.y;
        };
        for (int k = 0; k < 121; ++k) {
            ASSERT_LE(squared_distance(nearest_node(point)), squared_distance({k % 11, k / 11}));
        }
    }
}

TEST(Patches, NumberFollowsPixelsNotCells) {
    const auto count = [](int n) {
        const auto flat = sculpted_surface(n, [](const Grid&, Cell) { return 1; });
        return choose_patches(scene_of(flat, {20, 30}, 3)).size();
    };
    EXPECT_LE(count(1024), count(128) + 4);
}

TEST(Surface, AveragesKeepTheMeanAndRangesHoldEveryCell) {
    const auto surface = rugged_surface(301);
    const Grid& grid = surface->grid();
    const auto mean_level_m = [&](int stride) {
        const int side = surface->texels_per_side(stride);
        std::vector<Texel> row(side);
        double sum_m = 0;
        for (int j = 0; j < side; ++j) {
            surface->read_texels(stride, {3, 0, j}, row);
            for (const Texel& texel : row) {
                sum_m += texel.level_m;
            }
        }
        return sum_m / side / side;
    };
    EXPECT_NEAR(mean_level_m(4), mean_level_m(1), 0.02 * mean_level_m(1));

    for (const Patch& patch :
         {Patch{3, 32, 48, 16}, Patch{9, 288, 288, 16}, Patch{0, 256, 0, 256}}) {
        LevelRange expected;
        patch.for_each_node(grid, [&](Node node) {
            const int level_m = surface->level_m(grid.cell(node));
            expected.include({level_m, level_m});
        });
        EXPECT_EQ(surface->levels(patch).lowest_m, expected.lowest_m);
        EXPECT_EQ(surface->levels(patch).highest_m, expected.highest_m);
    }
}

} // namespace
} // namespace hexplanet
