#include "world/climate/climate_change.hpp"

#include "world/climate/climate.hpp"
#include "world/file/migration.hpp"

#include <hexplanet/parallel.hpp>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <gtest/gtest.h>

#include <random>

namespace hexplanet {
namespace {

/// A cell's new height, from its place and its old height.
using Edit = std::function<int(LatLon, int)>;

Planet planet_of(Preset preset, int n) {
    Recipe recipe;
    recipe.preset = preset;
    recipe.n = n;
    return generate(recipe);
}

double degrees_between(LatLon a, LatLon b) {
    return glm::degrees(std::acos(std::min(glm::dot(to_direction(a), to_direction(b)), 1.0)));
}

Edit disc(LatLon middle, double radius_deg, int height_m) {
    return [=](LatLon place, int was_m) {
        return degrees_between(place, middle) <= radius_deg ? height_m : was_m;
    };
}

Edit one_cell(const Grid& grid, Cell cell, int height_m) {
    return disc(grid.lat_lon(cell), 0.01, height_m);
}

Planet edited(const Planet& generated, const std::vector<Edit>& edits) {
    Planet planet = generated;
    std::vector<Reshaped> reshaped;
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        std::int16_t& height_m = planet.elevation_m[cell];
        for (const Edit& edit : edits) {
            height_m = static_cast<std::int16_t>(edit(planet.grid.lat_lon(cell), height_m));
        }
        if (height_m != generated.elevation_m[cell]) {
            reshaped.push_back({cell, generated.elevation_m[cell], height_m});
        }
    }
    Progress progress;
    const auto changes = climate_changes(
        {generated.recipe, generated.grid}, [&](Cell cell) { return generated.elevation_m[cell]; },
        [&](Cell cell) { return generated.climate(cell); }, reshaped, progress);
    EXPECT_TRUE(std::ranges::is_sorted(changes, {}, &std::pair<Cell, CellClimate>::first));
    for (const auto& [cell, climate] : changes) {
        planet.set_climate(cell, climate);
        EXPECT_EQ(planet.climate(cell), climate);
        EXPECT_NE(generated.climate(cell), climate);
    }
    return planet;
}

Planet without_seasons(Planet planet) {
    planet.summer_c = planet.winter_c = {};
    planet.rain_mm = {};
    planet.koppen = {};
    write_down_cover(planet);
    return planet;
}

TEST(ClimateChange, APeakInTheAmazonIsAsColdAsItsHeightMakesIt) {
    const Planet earth = planet_of(Preset::earth, 128);
    const Cell cell = earth.grid.cell_at(LatLon{-3, -60});
    for (const Planet& before : {earth, without_seasons(earth)}) {
        const Planet after = edited(before, {one_cell(earth.grid, cell, 8000)});
        EXPECT_NEAR(before.temperature_c[cell] - after.temperature_c[cell], 46, 1);
        EXPECT_EQ(after.biome(cell), Biome::ice);
    }
    EXPECT_EQ(edited(earth, {one_cell(earth.grid, cell, 8000)}).koppen[cell], Koppen::ef);
}

TEST(ClimateChange, OneCellMovesNoBiomeFarOff) {
    const Planet before = planet_of(Preset::earth, 128);
    for (const LatLon place : {LatLon{-3, -60}, {50, 20}, {10, 10}, {40, -100}, {30, -40}}) {
        const Planet after =
            edited(before, {one_cell(before.grid, before.grid.cell_at(place), 4000)});
        int moved = 0;
        for (Cell cell; cell.id < before.grid.size(); ++cell.id) {
            moved += after.biome(cell) != before.biome(cell) &&
                     degrees_between(before.grid.lat_lon(cell), place) > 8;
        }
        EXPECT_LE(moved, 3) << place.lat;
    }
}

TEST(ClimateChange, AnEditChangesNothingBeyond40DegreesEvenAmongOthers) {
    const Planet generated = planet_of(Preset::terra, 48);
    std::mt19937 random(1);
    const auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };
    std::vector<Edit> edits;
    Planet before = generated;
    for (int k = 0; k < 30; ++k) {
        const LatLon middle{double(between(-90, 90)), double(between(-180, 180))};
        const int radius_deg = between(2, 20);
        edits.push_back(disc(middle, radius_deg, between(-2000, 8000)));
        const Planet after = edited(generated, edits);
        double furthest_deg = 0;
        for (Cell cell; cell.id < before.grid.size(); ++cell.id) {
            if (after.climate(cell) != before.climate(cell)) {
                furthest_deg =
                    std::max(furthest_deg, degrees_between(before.grid.lat_lon(cell), middle));
            }
        }
        EXPECT_LT(furthest_deg - radius_deg, 40) << k;
        before = after;
    }
}

TEST(ClimateChange, ARangeCastsARainShadow) {
    const Planet before = planet_of(Preset::earth, 64);
    const Planet after = edited(
        before, {[](LatLon place, int was_m) {
            return std::abs(place.lon - 30) < 2.5 && std::abs(place.lat - 53) < 9 ? 4000 : was_m;
        }});
    const auto times = [&](LatLon place) {
        const Cell cell = before.grid.cell_at(place);
        return double(after.rain_mm[cell]) / before.rain_mm[cell];
    };
    EXPECT_GT(times({53, 25}), 0.9);
    EXPECT_NEAR(times({53, 15}), 1, 0.1);
    EXPECT_LT(times({53, 38}), 0.5);
}

TEST(ClimateChange, ANewContinentIsMuchAsTheWholeModelWouldMakeIt) {
    const Planet before = planet_of(Preset::earth, 64);
    for (const LatLon middle : {LatLon{30, -165}, {-30, -125}, {0, -150}, {-40, 80}}) {
        const Planet after = edited(before, {disc(middle, 25, 400)});
        Planet whole = after;
        Progress progress;
        make_climate(whole, {progress});
        double cells = 0, alike = 0, winter_error_c = 0, rain = 0, whole_rain = 0;
        for (Cell cell; cell.id < before.grid.size(); ++cell.id) {
            if (degrees_between(before.grid.lat_lon(cell), middle) < 25) {
                ++cells;
                alike += after.biome(cell) == whole.biome(cell);
                winter_error_c += std::abs(after.winter_c[cell] - whole.winter_c[cell]);
                rain += after.rain_mm[cell];
                whole_rain += whole.rain_mm[cell];
            }
        }
        EXPECT_GT(alike / cells, 0.7) << middle.lat;
        EXPECT_LT(winter_error_c / cells, 3) << middle.lat;
        EXPECT_NEAR(rain / whole_rain, 1, 0.3) << middle.lat;
    }
}

TEST(ClimateChange, AnotherGeneratorsClimateIsKeptAndChanged) {
    Planet before = without_seasons(planet_of(Preset::earth, 64));
    for (std::int8_t& degrees : before.temperature_c.values) {
        degrees = static_cast<std::int8_t>(degrees - 15);
    }
    write_down_cover(before);
    const Cell cell = before.grid.cell_at(LatLon{-3, -60});
    const Planet after = edited(before, {one_cell(before.grid, cell, 1500)});
    EXPECT_NEAR(before.temperature_c[cell] - after.temperature_c[cell], 8, 1);
    // At the model's own 18 °C, it would be a forest.
    EXPECT_EQ(after.biome(cell), Biome::tundra);
}

TEST(ClimateChange, IsTheSameOnOneThreadAndWorksOnTheSmallestGrids) {
    for (const int n : {1, 2, 17, 33}) {
        const Planet before = planet_of(Preset::terra, n);
        const std::vector<Edit> edits{disc({90, 0}, 30, 5000), disc({-20, 180}, 30, -50)};
        const Planet after = edited(before, edits);
        EXPECT_LT(after.temperature_c[after.grid.north_pole()],
                  before.temperature_c[after.grid.north_pole()]);
        const ThreadLimit one(1);
        EXPECT_EQ(planet_hash(edited(before, edits)), planet_hash(after));
    }
}

} // namespace
} // namespace hexplanet
