#include "world/tectonics/isthmuses.hpp"
#include "world/tectonics/plates.hpp"
#include "world/terrain/areas.hpp"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <set>

namespace hexplanet {
namespace {

Recipe recipe_of(int seed, int n) {
    Recipe recipe;
    recipe.seed = std::to_string(seed);
    recipe.n = n;
    return recipe;
}

std::vector<Cell> pentagons_of(const Grid& grid) {
    std::vector<Cell> cells;
    for (Cell cell; grid.contains(cell); ++cell.id) {
        if (grid.is_pentagon(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

TEST(Plates, HaveABoundaryWhereverTwoAreNeighbours) {
    const Plates plates("neighbours", 0.35F);
    std::set<std::pair<int, int>> listed;
    for (const Boundary& boundary : plates.boundaries) {
        listed.insert(std::minmax(boundary.upper, boundary.lower));
    }
    // Euler's formula, for a map whose borders meet in threes.
    EXPECT_EQ(listed.size(), 3 * plate_count - 6);
    const Grid grid(40);
    const auto plate_at = [&](Cell cell) {
        return static_cast<int>(&plates.under(grid.centre(cell)) - plates.all.data());
    };
    std::size_t unlisted = 0;
    for (Cell cell; grid.contains(cell); ++cell.id) {
        const int own = plate_at(cell);
        const int other = plate_at(grid.neighbours(cell)[0]);
        unlisted += own != other && !listed.contains(std::minmax(own, other)) ? 1 : 0;
    }
    EXPECT_LT(unlisted, 8) << "only a step across a very short border may skip a plate";
}

TEST(Plates, CloseWhereTheirMotionsMeet) {
    const Plates plates("motions", 0.35F);
    for (const Boundary& boundary : plates.boundaries) {
        const Plate& upper = plates.all[boundary.upper];
        const Plate& lower = plates.all[boundary.lower];
        const glm::vec3 place = glm::normalize(upper.centre + lower.centre);
        const glm::vec3 lower_on_upper =
            glm::cross(lower.spin, place) - glm::cross(upper.spin, place);
        EXPECT_NEAR(glm::dot(boundary.closing, place), glm::dot(lower_on_upper, boundary.across),
                    1e-5);
    }
}

TEST(Plates, ShowInTheSeaFloorAndStayAsNGrows) {
    const Planet coarse = generate(recipe_of(1, 48));
    const Planet planet = generate(recipe_of(1, 192));
    const Grid& grid = planet.grid;
    double same = 0;
    for (Cell cell; coarse.grid.contains(cell); ++cell.id) {
        same += coarse.plate[cell] == planet.plate[grid.cell_at(coarse.grid.centre(cell))];
    }
    EXPECT_GT(same / static_cast<double>(coarse.grid.size()), 0.97);

    const auto is_near_boundary = [&](Cell cell) {
        return std::ranges::any_of(grid.ring(cell, 10), [&](Cell other) {
            return planet.plate[other] != planet.plate[cell];
        });
    };
    double trenches = 0;
    double on_boundaries = 0;
    std::array<double, 2> abyss{};
    std::array<double, 2> ridge{};
    for (Cell cell; grid.contains(cell); cell.id += 3) {
        const int height_m = planet.elevation_m[cell];
        const std::size_t near = is_near_boundary(cell) ? 1 : 0;
        trenches += height_m < -7000;
        on_boundaries += height_m < -7000 && near == 1;
        abyss[near] += height_m < -1500;
        ridge[near] += height_m < -1500 && height_m > -3000;
    }
    EXPECT_GT(trenches, 50);
    EXPECT_GT(on_boundaries / trenches, 0.95);
    EXPECT_GT(ridge[1] / abyss[1], 2 * ridge[0] / abyss[0]);
}

TEST(Continents, AreAsManyAsAskedFor) {
    int seed = 0;
    for (int count = 1; count <= Recipe::max_continents; ++count) {
        for (const auto& [n, ocean] : {std::pair{count < 10 ? 16 : 24, 0.65},
                                       {32, 0.25 + 0.0251 * count},
                                       {32, 0.82},
                                       {count == 5 ? 200 : 48, 0.65}}) {
            Recipe recipe = recipe_of(++seed, n);
            recipe.ocean = ocean;
            recipe.continents = count;
            recipe.pentagons = n > 32 ? static_cast<Pentagons>(count % 3) : Pentagons::any;
            SCOPED_TRACE(testing::Message() << count << " at N = " << n << ", ocean " << ocean);
            const Planet planet = generate(recipe);
            auto masses =
                connected_areas(planet.grid, [&](Cell cell) { return !planet.is_sea(cell); });
            masses.resize(count + 1);
            const double land = (1 - ocean) * static_cast<double>(planet.grid.size());
            EXPECT_GT(masses[count - 1].size(), 0.2 * land / count);
            EXPECT_LE(masses[count].size(), 0.021 * land);
            EXPECT_NEAR(ocean_share(planet), ocean, 0.01);
        }
    }
}

TEST(Continents, ThatAreCutInTwoAreJoinedAtTheNarrowestStrait) {
    const Grid grid(32);
    CellArray<std::int16_t> elevation_m{std::vector<std::int16_t>(grid.size(), -100)};
    for (const auto& [lon, radius] : {std::pair{0., 6}, {26., 4}, {180., 6}}) {
        for (const Cell cell : grid.disk(grid.cell_at(LatLon{0, lon}), radius)) {
            elevation_m[cell] = 500;
        }
    }
    const auto masses = [&] {
        return connected_areas(grid, [&](Cell cell) { return elevation_m[cell] > 0; });
    };
    join_continents(grid, elevation_m, 3);
    ASSERT_EQ(masses().size(), 3);
    join_continents(grid, elevation_m, 2);
    ASSERT_EQ(masses().size(), 2);
    EXPECT_LT(masses()[0].size(), 127 + 61 + 6);
    EXPECT_EQ(masses()[1].size(), 127);
}

TEST(Pentagons, LieInWideSeas) {
    int seed = 0;
    for (const int n : {8, 16, 33, 64, 180}) {
        for (const double ocean : {0.5, 0.65}) {
            Recipe recipe = recipe_of(++seed, n);
            recipe.ocean = ocean;
            recipe.pentagons = Pentagons::sea;
            const Planet planet = generate(recipe);
            const auto is_sea = [&](Cell cell) { return planet.is_sea(cell); };
            const auto seas = connected_areas(planet.grid, is_sea);
            for (const Cell cell : pentagons_of(planet.grid)) {
                EXPECT_TRUE(std::ranges::all_of(planet.grid.disk(cell, 1), is_sea)) << n;
                const auto own = std::ranges::find_if(
                    seas, [&](const auto& sea) { return std::ranges::count(sea, cell) > 0; });
                EXPECT_GT(own->size(), planet.grid.size() / 100) << n;
            }
            EXPECT_NEAR(ocean_share(planet), ocean, 0.01) << n;
        }
    }
}

TEST(Pentagons, LieUnderPeaksThatBlock) {
    int seed = 0;
    for (const int n : {4, 16, 33, 180}) {
        for (const Preset preset : {Preset::terra, Preset::islands, Preset::regions}) {
            Recipe recipe = recipe_of(++seed, n);
            recipe.preset = preset;
            recipe.pentagons = Pentagons::mountain;
            const Planet planet = generate(recipe);
            for (const Cell cell : pentagons_of(planet.grid)) {
                EXPECT_GE(planet.elevation_m[cell], 3200) << n;
                EXPECT_FALSE(planet.is_water(cell) || planet.cost(cell)) << n;
            }
        }
    }
}

} // namespace
} // namespace hexplanet
