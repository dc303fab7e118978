#include "image/colour_image.hpp"
#include "image/testing/drawn_pictures.hpp"
#include "world/terrain/height_import.hpp"

#include "base/testing/scratch_folder.hpp"

#include <hexplanet/planet_file.hpp>

#include <gmock/gmock.h>

#include <random>

namespace hexplanet {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

Recipe imported(Picture picture, std::optional<HeightRange> range = std::nullopt, int n = 32) {
    Recipe recipe;
    recipe.n = n;
    recipe.height_range = range;
    recipe.heightmap =
        import_heights(std::move(picture), {.range = range.has_value(), .sea = true}).heightmap;
    return recipe;
}

int height_at(const Planet& planet, LatLon place) {
    return planet.elevation_m[planet.grid.cell_at(place)];
}

/// Rises from 30° S, so that a quarter of the globe is left.
double northern_relief(LatLon at) {
    return at.lat < -30 ? 0 : 1 + 2 * (at.lat + 30);
}

TEST(HeightImport, ACellIsWhatMostOfItsAreaIsEvenInANoisyFile) {
    // A strait 1.4 cells wide.
    const auto is_land = [](LatLon at) {
        return std::hypot(at.lat, at.lon) < 40 && std::abs(at.lon - 3 * std::sin(at.lat / 8)) > 1.5;
    };
    for (const int tone : {20, 200}) {
        for (const std::optional<int> quality : {std::optional<int>(), {90}, {60}}) {
            const Planet planet = generate(imported(
                drawn([&](LatLon at) { return grey(is_land(at) ? tone : 0); }, {720, quality}),
                HeightRange{0, 6000}));
            std::vector<double> land(planet.grid.size());
            std::vector<double> all(planet.grid.size());
            for (int k = 0; k < 900 * 900; ++k) {
                const auto [row, column] = std::div(k, 900);
                const LatLon place{row * 0.1 - 45, column * 0.1 - 45};
                const Cell cell = planet.grid.cell_at(place);
                land[cell.id] += is_land(place) ? 1 : 0;
                ++all[cell.id];
            }
            for (Cell cell; planet.grid.contains(cell); ++cell.id) {
                const double share = land[cell.id] / std::max(all[cell.id], 1.0);
                if (std::abs(share - 0.5) > 0.13) {
                    ASSERT_EQ(planet.is_sea(cell), share < 0.5)
                        << tone << ' ' << quality.value_or(0) << ' ' << share;
                }
            }
        }
    }
}

TEST(HeightImport, AWideAreaOfTheDarkestGreyIsTheSea) {
    std::mt19937 random(1);
    const auto clean = [](LatLon at) { return grey(northern_relief(at)); };
    const auto raised = [](LatLon at) { return grey(12 + northern_relief(at)); };
    const auto noisy = [&](LatLon at) { return grey(northern_relief(at) + double(random() % 3)); };
    for (const Picture& picture :
         {drawn(clean), drawn(raised), drawn(clean, {720, 80}), drawn(noisy, {720, 98})}) {
        Recipe recipe = imported(picture);
        const Planet planet = generate(recipe);
        EXPECT_NEAR(ocean_share(planet), 0.25, 0.015);
        EXPECT_NEAR(height_at(planet, {90, 0}), 6000, 150);
        EXPECT_EQ(height_at(planet, {-70, 0}), -4000);
        EXPECT_THAT(assumptions(recipe), Contains(HasSubstr("darkest area is the sea")));
        recipe.ocean = 0.5;
        EXPECT_NEAR(ocean_share(generate(recipe)), 0.5, 0.01);
    }
}

TEST(HeightImport, ASeaFloorIsNoFlatSea) {
    const auto slope = [](LatLon at) { return grey(1.4 * (at.lat + 90)); };
    const auto terraces = [](LatLon at) { return grey(20 * std::floor((at.lat + 90) / 15)); };
    for (const Picture& picture : {drawn(slope), drawn(slope, {720, 80}), drawn(terraces)}) {
        EXPECT_FALSE(imported(picture).heightmap->has_flat_sea());
    }
}

TEST(HeightImport, TransparentIsSeaWhateverItHidesAndBlackBesideItIsLand) {
    const Picture picture = drawn([](LatLon at) {
        return at.lat < -30 ? Rgba{255, 255, 255, 0} : grey(std::max(at.lat, 0.0));
    });
    EXPECT_NEAR(ocean_share(generate(imported(picture))), 0.25, 0.005);
    const Planet high = generate(imported(picture, HeightRange{500, 3050}));
    EXPECT_NEAR(ocean_share(high), 0.25, 0.005);
    EXPECT_EQ(height_at(high, {-10, 0}), 500);
}

TEST(HeightImport, RefusesStrongColoursUnlessTheyHaveARange) {
    const Picture tints = drawn([](LatLon at) {
        return at.lat < 20 ? Rgba{20, 50, 140, 255} : Rgba{120, static_cast<int>(at.lat), 30, 255};
    });
    EXPECT_THAT([&] { imported(tints); }, ThrowsMessage<std::runtime_error>(testing::AllOf(
                                              HasSubstr("--coast"), HasSubstr("--colours"))));
    EXPECT_NO_THROW(imported(tints, HeightRange{-100, 900}));
    EXPECT_NO_THROW(imported(drawn([](LatLon at) {
        const int tone = static_cast<int>(at.lat + 90);
        return Rgba{tone + 30, tone + 15, tone, 255};
    })));
}

TEST(HeightImport, TwoTonesAreACoastUnlessMoreIsKnown) {
    const auto mask = [](LatLon at) { return grey(std::hypot(at.lat, at.lon) < 40 ? 255 : 0); };
    const auto cone = [](LatLon at) { return grey(255 - 30 * std::hypot(at.lat, at.lon)); };
    EXPECT_TRUE(import_heights(drawn(mask), {}).coast);
    EXPECT_TRUE(import_heights(drawn(mask, {720, 70}), {}).coast);
    EXPECT_TRUE(import_heights(drawn(mask), {.range = true}).heightmap);
    EXPECT_TRUE(import_heights(drawn(mask), {.sea = true}).heightmap);
    EXPECT_TRUE(import_heights(drawn(cone), {}).heightmap);
}

TEST(Bounds, PlaceAnImageAndLeaveSeaBeyondIt) {
    // It rises to the north and the east.
    const Picture picture = drawn([](LatLon at) { return grey(128 + at.lat + at.lon / 6); });
    for (const Bounds bounds :
         {Bounds{-180, -60, 180, 60}, {150, -90, -140, 10}, {5, 40, 25, 55}}) {
        for (const int n : {24, 200}) {
            Recipe recipe = imported(picture, HeightRange{100, 2650}, n);
            recipe.bounds = bounds;
            const Planet planet = generate(recipe);
            const double margin_deg = 70. / n;
            for (Cell cell; planet.grid.contains(cell); ++cell.id) {
                const auto [lat, lon] = planet.grid.lat_lon(cell);
                const double east_deg = std::fmod(lon - bounds.west + 720, 360);
                const double inside_deg = std::min(
                    {lat - bounds.south, bounds.north - lat,
                     std::min(east_deg, bounds.width_deg() - east_deg) * to_direction({lat, 0}).x});
                const double tone = 8 + 180 * (lat - bounds.south) / (bounds.north - bounds.south) +
                                    60 * east_deg / bounds.width_deg();
                if (inside_deg > margin_deg) {
                    ASSERT_NEAR(planet.elevation_m[cell], 100 + 10 * tone, 12) << lat << ' ' << lon;
                } else if (inside_deg < 0) {
                    ASSERT_TRUE(planet.is_sea(cell)) << lat << ' ' << lon;
                }
            }
        }
    }
}

TEST(Bounds, MayBeFarSmallerThanACellButNotEmpty) {
    Recipe recipe = imported(drawn([](LatLon at) { return grey(at.lat + 90); }));
    recipe.bounds = {10, 10, 10.0001, 10.0001};
    EXPECT_EQ(ocean_share(generate(recipe)), 1);
    for (const Bounds bad : {Bounds{0, 10, 9, 10}, {5, 0, 5, 9}, {0, 0, 9, 91}, {0, 0, 361, 9}}) {
        recipe.bounds = bad;
        EXPECT_THROW(generate(recipe), std::invalid_argument);
    }
}

TEST(HeightImport, AFileKeepsWhatWasGuessedAndAddsNoGuess) {
    Picture picture = drawn([](LatLon at) { return grey(northern_relief(at)); }, {720, 80});
    picture.placement = {3, Bounds{-100, -50, 100, 70}};
    Recipe guessed = imported(picture);
    guessed.colours = std::make_shared<ColourImage>(picture);
    guessed.colours_bounds = {0, 0, 90, 45};
    Recipe plain;
    plain.heightmap = std::make_shared<HeightImage>(picture.name, picture.bytes);
    EXPECT_NEAR(ocean_share(generate(plain)), 0.65, 0.01);
    for (const Recipe& recipe : {guessed, plain}) {
        const ScratchFolder folder;
        const World world(generate(recipe));
        save_world(world, folder.path() / "a.planet");
        EXPECT_EQ(planet_hash(generate(open_world(folder.path() / "a.planet").recipe())),
                  planet_hash(world.planet()));
    }
}

} // namespace
} // namespace hexplanet
