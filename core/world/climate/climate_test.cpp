#include "world/climate/climate.hpp"

#include "world/climate/year.hpp"

#include <hexplanet/biome.hpp>

#include <hexplanet/parallel.hpp>

#include <gtest/gtest.h>

#include <functional>
#include <numbers>
#include <numeric>
#include <random>
#include <set>

namespace hexplanet {
namespace {

using enum Biome;

Planet planet_of(Preset preset, int n = 32) {
    Recipe recipe;
    recipe.preset = preset;
    recipe.n = n;
    return generate(recipe);
}

/// A planet with only heights and climate.
Planet made_up(const std::function<int(LatLon)>& elevation_m, const Recipe& recipe = {}) {
    Planet planet{recipe, Grid(48)};
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        planet.elevation_m.values.push_back(
            static_cast<std::int16_t>(elevation_m(planet.grid.lat_lon(cell))));
    }
    Progress progress;
    make_climate(planet, {progress});
    return planet;
}

Biome biome_at(const Planet& planet, Cell cell) {
    return biome_of({planet.elevation_m[cell], planet.temperature_c[cell], planet.moisture[cell],
                     planet.cover[cell]});
}

struct Box {
    double south = -90;
    double north = 90;
    double west = -180;
    double east = 180;
};

std::vector<Cell> cells_in(const Planet& planet, Box box) {
    std::vector<Cell> cells;
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        const auto [lat, lon] = planet.grid.lat_lon(cell);
        if (lat >= box.south && lat <= box.north && lon >= box.west && lon <= box.east) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// The share of the land in a box that has one of the biomes.
double land_share(const Planet& planet, std::initializer_list<Biome> biomes, Box box = {}) {
    double land = 0;
    double found = 0;
    for (const Cell cell : cells_in(planet, box)) {
        land += !planet.is_sea(cell);
        found += static_cast<double>(std::ranges::count(biomes, biome_at(planet, cell)));
    }
    return found / land;
}

double mean_moisture(const Planet& planet, Box box) {
    const std::vector<Cell> cells = cells_in(planet, box);
    double sum = 0;
    for (const Cell cell : cells) {
        sum += planet.moisture[cell];
    }
    return sum / static_cast<double>(cells.size());
}

TEST(Climate, PutsTheEarthsBiomesWhereTheyAre) {
    const Planet earth = planet_of(Preset::earth, 64);
    const auto expect_mostly = [&](const char* name, Box box, std::initializer_list<Biome> biomes) {
        EXPECT_GT(land_share(earth, biomes, box), 0.6) << name;
    };
    expect_mostly("Antarctica", {-90, -66, -180, 180}, {ice});
    expect_mostly("Greenland", {64, 82, -52, -25}, {ice});
    expect_mostly("Sahara", {18, 30, -12, 30}, {desert});
    expect_mostly("Arabia", {19, 31, 40, 51}, {desert});
    expect_mostly("Australia", {-29, -21, 120, 138}, {desert});
    expect_mostly("Kalahari and Namib", {-28, -20, 14, 24}, {desert});
    expect_mostly("Gobi", {39, 44, 92, 108}, {desert, shrubland});
    expect_mostly("south-west USA", {31, 38, -117, -109}, {desert, shrubland});
    expect_mostly("Amazon", {-7, 3, -72, -52}, {rainforest, swamp});
    expect_mostly("Congo", {-4, 4, 14, 27}, {rainforest});
    expect_mostly("Indonesia", {-6, 5, 98, 120}, {rainforest, swamp});
    expect_mostly("Europe", {45, 55, -5, 20}, {forest});
    expect_mostly("eastern USA", {32, 43, -88, -72}, {forest});
    expect_mostly("China", {25, 33, 112, 122}, {forest});
    expect_mostly("Siberia", {56, 63, 65, 125}, {taiga});
    expect_mostly("Canada", {53, 60, -120, -70}, {taiga});
    expect_mostly("Tibet", {30, 36, 82, 98}, {tundra, grassland});
    EXPECT_EQ(biome_at(earth, earth.grid.north_pole()), sea_ice);
}

TEST(Climate, GivesTheEarthItsKoppenClasses) {
    const Planet earth = planet_of(Preset::earth, 64);
    const std::pair<LatLon, std::string_view> places[] = {
        {{0, 114}, "Af"},   {{8, 0}, "Aw"},    {{24, 10}, "BWh"},  {{40, 90}, "BWk"},
        {{48, 2}, "Cfb"},   {{38, -5}, "Csa"}, {{28, 117}, "Cfa"}, {{55, 38}, "Dfb"},
        {{62, 100}, "Dfc"}, {{33, 88}, "ET"},  {{-80, 60}, "EF"},  {{-25, 130}, "BWh"}};
    for (const auto& [place, name] : places) {
        EXPECT_EQ(koppen_names()[static_cast<int>(earth.koppen[earth.grid.cell_at(place)])], name)
            << place.lat << "," << place.lon;
    }
}

/// From twelve months, straight from the definitions.
std::string class_by_the_book(const Year<float>& year) {
    std::vector<double> degrees, summer_mm, winter_mm;
    double all_mm = 0;
    double summer_sum_mm = 0;
    for (int month = 0; month < 12; ++month) {
        const double sun = month % 6 == 0 ? 0 : std::sin(month * std::numbers::pi / 6);
        const auto& peak = sun > 0 ? year.summer : year.winter;
        const double mm = std::lerp(double{year.equinox.rain_mm}, peak.rain_mm, std::abs(sun));
        degrees.push_back(
            std::lerp(double{year.equinox.temperature_c}, peak.temperature_c, std::abs(sun)));
        (month < 6 ? summer_mm : winter_mm).push_back(mm);
        all_mm += mm;
        summer_sum_mm += month < 6 ? mm : 0;
    }
    const auto [coldest, warmest] = std::ranges::minmax(degrees);
    const double mean = std::accumulate(degrees.begin(), degrees.end(), 0.0) / 12;
    const double share = summer_sum_mm / all_mm;
    const double threshold = 2 * mean + (share >= 2. / 3 ? 28 : share <= 1. / 3 ? 0 : 14);
    const auto [summer_least, summer_most] = std::ranges::minmax(summer_mm);
    const auto [winter_least, winter_most] = std::ranges::minmax(winter_mm);
    const double driest = std::min(summer_least, winter_least);
    if (warmest < 10) {
        return warmest < 0 ? "EF" : "ET";
    }
    if (all_mm < 10 * threshold) {
        return {'B', all_mm > 5 * threshold ? 'S' : 'W', mean >= 18 ? 'h' : 'k'};
    }
    if (coldest >= 18) {
        return driest >= 60 ? "Af" : all_mm >= 25 * (100 - driest) ? "Am" : "Aw";
    }
    const bool s =
        summer_least < winter_least && winter_most > 3 * summer_least && summer_least < 40;
    const bool w = winter_least < summer_least && summer_most > 10 * winter_least;
    const bool is_long = std::ranges::count_if(degrees, [](double t) { return t >= 10; }) >= 4;
    return {coldest > -3 ? 'C' : 'D',
            s   ? 's'
            : w ? 'w'
                : 'f',
            warmest >= 22   ? 'a'
            : is_long       ? 'b'
            : coldest > -38 ? 'c'
                            : 'd'};
}

TEST(Climate, ClassesAYearAsItsTwelveMonthsWouldBe) {
    std::mt19937 random(12);
    const auto up_to = [&](float most) {
        return most * static_cast<float>(random() % 99991) / 99991;
    };
    std::set<std::string> seen;
    int agreed = 0;
    constexpr int years = 20'000;
    for (int k = 0; k < years; ++k) {
        const float mean_c = up_to(50) - 20;
        const float swing_c = up_to(1) * up_to(35);
        const auto rain = [&] { return 1 + up_to(1) * up_to(1) * up_to(600); };
        const auto year = Year<float>::of({mean_c - swing_c, rain()}, {mean_c, rain()},
                                          {mean_c + swing_c, rain()});
        agreed += koppen_names()[static_cast<int>(koppen_of(year))] ==
                  *seen.insert(class_by_the_book(year)).first;
    }
    EXPECT_GE(agreed, years - 4) << "beyond what rounding at a threshold explains";
    EXPECT_EQ(seen.size(), koppen_names().size());
}

TEST(Climate, TheTiltMakesTheSeasonsAndTheSeaTempersThem) {
    const auto range_c = [](double tilt_deg, LatLon place) {
        Recipe recipe;
        recipe.axial_tilt_deg = tilt_deg;
        const Planet planet = made_up([](LatLon at) { return at.lon > 0 ? 100 : -100; }, recipe);
        const Cell cell = planet.grid.cell_at(place);
        return planet.summer_c[cell] - planet.winter_c[cell];
    };
    EXPECT_EQ(range_c(0, {50, 100}), 0);
    EXPECT_GT(range_c(23.4, {50, 100}), 2 * range_c(23.4, {50, 3}));
    EXPECT_GT(range_c(50, {-50, 100}), 1.5 * range_c(23.4, {-50, 100}));
    EXPECT_LT(range_c(23.4, {0, 100}), 5);
}

TEST(Climate, CurrentsCoolWesternCoastsInTheSubtropicsAndWarmThemFurtherNorth) {
    const Planet planet = made_up([](LatLon at) { return at.lon > 0 && at.lon < 90 ? 100 : -100; });
    const auto west_over_east_c = [&](double lat) {
        return planet.temperature_c[planet.grid.cell_at(LatLon{lat, -3})] -
               planet.temperature_c[planet.grid.cell_at(LatLon{lat, 93})];
    };
    EXPECT_LE(west_over_east_c(24), -2);
    EXPECT_GT(west_over_east_c(56), 5);
}

TEST(Climate, CastsARainShadowDownwindOfARidge) {
    const auto continent = [](int ridge_m) {
        return made_up([=](LatLon place) {
            if (place.lon < 0 || place.lon > 90) {
                return -3000;
            }
            return place.lon > 12 && place.lon < 18 ? ridge_m : 100;
        });
    };
    const Planet plain = continent(100);
    const Planet ridged = continent(3500);
    const auto kept = [&](Box box) {
        return mean_moisture(ridged, box) / mean_moisture(plain, box);
    };
    EXPECT_LT(kept({42, 50, 21, 30}), 0.75) << "east of the ridge, under the westerlies";
    EXPECT_GT(kept({42, 50, 1, 9}), 0.9) << "west of it";
    EXPECT_GT(kept({20, 28, 21, 30}), 0.9) << "east of the ridge, under the trades";
    EXPECT_LT(mean_moisture(plain, {20, 30, 0, 10}), mean_moisture(plain, {20, 30, 80, 90}) / 2)
        << "the trades water eastern coasts";
}

TEST(Climate, CoolsWithHeightAndFollowsTheWarmth) {
    const Planet low = made_up([](LatLon) { return 1; });
    const Planet high = made_up([](LatLon) { return 3000; });
    Recipe recipe;
    recipe.warmth_c = 10;
    const Planet warm = made_up([](LatLon) { return 1; }, recipe);
    for (Cell cell; cell.id < low.grid.size(); ++cell.id) {
        ASSERT_NEAR(high.temperature_c[cell] - low.temperature_c[cell], -17.5, 1);
        ASSERT_NEAR(warm.temperature_c[cell] - low.temperature_c[cell], 10, 1);
    }
}

TEST(Climate, IsBoneDryWithoutRain) {
    Recipe recipe;
    recipe.rainfall = 0;
    EXPECT_EQ(std::ranges::max(generate(recipe).moisture.values), 0);
}

TEST(Climate, HasNoSeamAtThePolesOrTheDateLine) {
    const Planet planet = made_up([](LatLon) { return -1; });
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        for (const Cell next : planet.grid.neighbours(cell)) {
            ASSERT_NEAR(planet.temperature_c[cell], planet.temperature_c[next], 5) << cell.id;
        }
    }
}

TEST(Climate, FraysTheEdgeOfTheIce) {
    const Planet planet = made_up([](LatLon) { return -1; });
    double lowest_ice = 90;
    double highest_water = 0;
    for (const Cell cell : cells_in(planet, {.south = 0})) {
        const double lat = planet.grid.lat_lon(cell).lat;
        if (biome_at(planet, cell) == sea_ice) {
            lowest_ice = std::min(lowest_ice, lat);
        } else {
            highest_water = std::max(highest_water, lat);
        }
    }
    EXPECT_GT(highest_water - lowest_ice, 4);
}

TEST(Climate, SetsThePresetsApartAndKeepsEachVaried) {
    const auto green = {taiga, grassland, forest, swamp, savanna, rainforest};
    const Planet terra = planet_of(Preset::terra);
    EXPECT_GT(land_share(terra, green), 0.5);
    EXPECT_GT(land_share(terra, {desert}), 0.02);

    const Planet dry = planet_of(Preset::desert);
    EXPECT_GT(land_share(dry, {desert, shrubland}), 0.5);
    EXPECT_GT(land_share(dry, green), 0.05);

    const Planet cold = planet_of(Preset::ice);
    EXPECT_GT(land_share(cold, {ice, tundra}), 0.6);
    EXPECT_GT(land_share(cold, {taiga}), 0.03);
    for (const Cell cell : cells_in(cold, {-10, 10})) {
        ASSERT_NE(biome_at(cold, cell), sea_ice);
    }
}

TEST(Climate, VariesOnAPlanetWithNoSea) {
    const Planet planet = made_up([](LatLon) { return 100; });
    for (const Biome biome : {ice, tundra, taiga, grassland, forest, desert, savanna, rainforest}) {
        EXPECT_GT(land_share(planet, {biome}), 0.015) << biome_names()[static_cast<int>(biome)];
    }
}

TEST(Climate, GivesTheSameBitsAtEveryVectorWidthAndOnOneThread) {
    Progress progress;
    Planet usual = planet_of(Preset::terra);
    // Rivers have cut into the heights since the climate was made.
    make_climate(usual, {progress});
    const ThreadLimit one(1);
    for (const int lanes : {1, 4, 8, 16}) {
        Planet again = usual;
        make_climate(again, {progress}, std::min(lanes, native_lanes()));
        EXPECT_EQ(again.temperature_c.values, usual.temperature_c.values) << lanes;
        EXPECT_EQ(planet_hash(again), planet_hash(usual)) << lanes;
        EXPECT_EQ(again.moisture.values, usual.moisture.values) << lanes;
    }
}

} // namespace
} // namespace hexplanet
