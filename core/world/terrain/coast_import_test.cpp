#include "image/testing/drawn_pictures.hpp"
#include "world/terrain/coast_import.hpp"

#include <gmock/gmock.h>

#include <random>

namespace hexplanet {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Degrees on the picture from the coast, positive on land: a continent with an inland sea that
/// has an island, another with a narrow-mouthed bay, one across the date line, and a polar one.
double inland_deg(LatLon at) {
    const auto disc = [&](double lat, double lon, double radius) {
        return radius - std::hypot(at.lat - lat, std::remainder(at.lon - lon, 360));
    };
    const double wavy = disc(15, -70, 45) + 3 * std::sin(5 * std::atan2(at.lat - 15, at.lon + 70));
    const double with_sea = std::max(std::min(wavy, -disc(15, -70, 20)), disc(15, -70, 7));
    const double with_bay = std::min(disc(10, 60, 35), -disc(10, 80.2, 15));
    return std::max({with_sea, with_bay, disc(30, 180, 20), disc(-35, 0, 4), -68 - at.lat});
}

/// Where the pen skipped.
bool is_in_gap(LatLon at) {
    return (std::abs(at.lat - 10) < 2.5 && at.lon > 10 && at.lon < 40) ||
           (std::abs(at.lon + 70) < 1.5 && at.lat > 20) || (at.lat < -60 && at.lon > 177);
}

/// A river that reaches the coast, and a mountain's mark.
bool is_on_loose_line(LatLon at) {
    return (std::abs(at.lon - 50) < 0.5 && at.lat > 15 && at.lat < 43) ||
           (std::abs(at.lat + 5 + std::abs(at.lon - 48)) < 0.7 && at.lat > -11);
}

bool is_inked(LatLon at, double width_deg) {
    return (std::abs(inland_deg(at)) < width_deg / 2 && !is_in_gap(at)) || is_on_loose_line(at);
}

/// Lit from one side, with grain, the hard shadow of a hand, and specks.
std::function<Rgba(LatLon)> photographed(const std::function<double(LatLon)>& reflectance) {
    return [reflectance, random = std::mt19937(7)](LatLon at) mutable {
        const double shadow =
            std::clamp((std::hypot(at.lat + 60, at.lon - 110) - 70) / 4, 0.0, 1.0);
        const bool is_speck =
            std::hypot(std::remainder(at.lat, 23), std::remainder(at.lon, 31)) < 1;
        const double light = (205 - at.lon / 6) * (0.6 + 0.4 * shadow);
        const double tone = light * (is_speck ? 0.2 : reflectance(at)) + double(random() % 15) - 7;
        // Shadows are colder than lamplight.
        return Rgba{grey(tone + 14 * shadow - 10)[0], grey(tone)[0],
                    grey(tone + 8 - 20 * shadow)[0], 255};
    };
}

/// Every pixel that is over `margin_deg` from the coast must be on its side.
void expect_the_coast(const Picture& picture, double margin_deg, bool land_is_dark = false) {
    const auto coast = import_coast(picture);
    int wrong = 0;
    LatLon example{};
    for (int y = 0; y < coast->height_px(); ++y) {
        for (int x = 0; x < coast->width_px(); ++x) {
            const LatLon place =
                Extent().at((x + 0.5) / coast->width_px(), (y + 0.5) / coast->height_px());
            const bool is_land = (float(coast->row(y)[x]) > coast->shore_value()) != land_is_dark;
            if (const double inland = inland_deg(place);
                std::abs(inland) > margin_deg && is_land != (inland > 0)) {
                ++wrong;
                example = place;
            }
        }
    }
    EXPECT_EQ(wrong, 0) << "as at " << example.lat << ',' << example.lon << ", read as "
                        << reading_of(*coast).value_or("a mask");
}

auto filled(Rgba land, Rgba water) {
    return [=](LatLon at) { return inland_deg(at) > 0 ? land : water; };
}

TEST(CoastImport, KeepsACleanMaskAsItIs) {
    for (const auto& [land, water] : {std::pair{255, 0}, {255, 200}, {20, 0}}) {
        const Picture picture = drawn(filled(grey(land), grey(water)));
        EXPECT_EQ(import_coast(picture)->bytes(), picture.bytes);
    }
    expect_the_coast(drawn(filled(grey(255), grey(0)), {720, 60}), 0.5);
    expect_the_coast(drawn(filled(grey(0), grey(255))), 0, true);
}

TEST(CoastImport, KeepsEveryIsletOfACleanPicture) {
    const auto is_islet = [](LatLon at) {
        return std::fmod(at.lat + 90, 9) < 0.5 && std::fmod(at.lon + 180, 9) < 0.5;
    };
    for (const Rgba water : {grey(0), Rgba{30, 80, 200, 255}, Rgba{255, 255, 255, 0}}) {
        const auto coast = import_coast(drawn([&](LatLon at) {
            return is_islet(at) || std::hypot(at.lat, at.lon) < 4 ? grey(255) : water;
        }));
        for (int y = 17; y < 360; y += 18) {
            for (int x = 0; x < 720; x += 18) {
                ASSERT_GT(coast->row(y)[x], coast->shore_value()) << x << ' ' << y;
            }
        }
        EXPECT_LT(coast->row(5)[5], coast->shore_value());
    }
}

TEST(CoastImport, TakesTransparentOrElseBlueForWater) {
    expect_the_coast(drawn(filled(grey(0), {255, 255, 255, 0})), 0);
    expect_the_coast(drawn(filled({30, 60, 200, 255}, {0, 0, 0, 0})), 0);
    // The water is the lighter here.
    expect_the_coast(drawn(filled({40, 110, 40, 255}, {150, 200, 255, 255})), 0);
    expect_the_coast(drawn(filled({242, 239, 233, 255}, {170, 211, 223, 255})), 0);
    expect_the_coast(drawn(filled({90, 160, 70, 255}, {20, 50, 140, 255}), {720, 75}), 1);
}

TEST(CoastImport, AGraticuleOnABlueMapIsNoLand) {
    expect_the_coast(
        drawn([](LatLon at) {
            const bool is_ruled = std::fmod(at.lon + 195, 30) < 1;
            return is_ruled ? grey(20) : filled({90, 160, 70, 255}, {90, 150, 230, 255})(at);
        }),
        1);
}

TEST(CoastImport, FillsOutlinesOfAnyColourAcrossTheirGaps) {
    const std::pair<Rgba, Rgba> inks_and_papers[] = {{grey(0), grey(255)},
                                                     {{20, 40, 220, 255}, grey(255)},
                                                     {{255, 230, 0, 255}, grey(255)},
                                                     {grey(255), {20, 40, 120, 255}},
                                                     {grey(0), {0, 0, 0, 0}}};
    for (const auto& pair : inks_and_papers) {
        SCOPED_TRACE(testing::PrintToString(pair));
        for (const double width_deg : {0.7, 2.0}) {
            expect_the_coast(drawn([&](LatLon at) {
                                 return is_inked(at, width_deg) ? pair.first : pair.second;
                             }),
                             2.5);
        }
    }
    expect_the_coast(drawn([](LatLon at) { return grey(is_inked(at, 1) ? 0 : 255); }, {720, 60}),
                     2.5);
}

TEST(CoastImport, AWordIsNoLandButAChainOfIslandsIs) {
    const auto is_land_in_row = [](bool has_open_letter) {
        const auto coast = import_coast(drawn([&](LatLon at) {
            const double letter = std::round(at.lon / 8);
            const double from_middle = std::hypot(at.lat + 55, at.lon - 8 * letter);
            const bool is_open = has_open_letter && letter == 1 && at.lon > 8;
            const bool is_in_row =
                std::abs(letter) <= 2 && std::abs(from_middle - 3) < 0.5 && !is_open;
            return grey(is_in_row || std::abs(std::hypot(at.lat - 20, at.lon) - 40) < 0.5 ? 0
                                                                                          : 255);
        }));
        EXPECT_GT(coast->row(140)[360], coast->shore_value());
        return float(coast->row(290)[360]) > coast->shore_value();
    };
    EXPECT_FALSE(is_land_in_row(true));
    EXPECT_TRUE(is_land_in_row(false));
}

TEST(CoastImport, AFramesMarginIsNoLandButLandAroundASeaIs) {
    const auto is_corner_land = [](double squareness) {
        const auto coast = import_coast(drawn([&](LatLon at) {
            const double out = std::pow(std::pow(std::abs(at.lat) / 82, squareness) +
                                            std::pow(std::abs(at.lon) / 172, squareness),
                                        1 / squareness);
            const bool is_coast = std::abs(std::hypot(at.lat, at.lon) - 25) < 0.5;
            return grey(is_coast || std::abs(out - 1 + 0.005 * std::sin(at.lon / 9)) < 0.006 ? 0
                                                                                             : 255);
        }));
        EXPECT_GT(coast->row(180)[360], coast->shore_value());
        EXPECT_LT(coast->row(180)[200], coast->shore_value());
        return float(coast->row(3)[3]) > coast->shore_value();
    };
    EXPECT_FALSE(is_corner_land(40));
    EXPECT_TRUE(is_corner_land(2));
}

TEST(CoastImport, APhotographsSpecksAndShadowsAreNoIslands) {
    for (const double ink : {0.15, 0.6}) {
        SCOPED_TRACE(ink);
        const auto sketch = photographed([&](LatLon at) { return is_inked(at, 1) ? ink : 1; });
        expect_the_coast(drawn(sketch), 2.5);
        expect_the_coast(drawn(sketch, {1440, 80}), 2.5);
    }
    expect_the_coast(drawn(photographed([](LatLon at) { return inland_deg(at) > 0 ? 0.15 : 1; })),
                     2.5, true);
}

TEST(CoastImport, RefusesAPictureWithNoCoast) {
    for (const Picture& picture :
         {drawn([](LatLon) { return grey(255); }), drawn(photographed([](LatLon) { return 1; })),
          drawn([](LatLon at) { return grey(at.lat + 90); }),
          drawn([](LatLon at) { return grey(5 * inland_deg(at) + 20); })}) {
        EXPECT_THAT([&] { import_coast(picture); },
                    ThrowsMessage<std::runtime_error>(HasSubstr("shows no coast")));
    }
}

} // namespace
} // namespace hexplanet
