#include "base/colour/linear_light.hpp"
#include "image/colour_image.hpp"
#include "world/terrain/height_image.hpp"

#include <hexplanet/planet.hpp>

#include <gmock/gmock.h>
#include <png.h>

#include <cmath>
#include <functional>

namespace hexplanet {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

struct PngKind {
    int type = PNG_COLOR_TYPE_RGB;
    int bits = 8;
    int interlace = PNG_INTERLACE_NONE;

    int white() const { return (1 << bits) - 1; }
};

Colour palette_entry(int index) {
    return {static_cast<std::uint8_t>(index * 37), static_cast<std::uint8_t>(255 - index), 90};
}

using Samples = std::function<int(int x, int y, int channel)>;

std::string encode_png(int width, int height, PngKind kind, const Samples& sample) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp to, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(to))->append(reinterpret_cast<char*>(data), size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, width, height, kind.bits, kind.type, kind.interlace, 0, 0);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        std::vector<png_color> palette;
        for (int index = 0; index <= kind.white(); ++index) {
            const auto [r, g, b] = palette_entry(index);
            palette.push_back({r, g, b});
        }
        png_set_PLTE(png, info, palette.data(), kind.white() + 1);
    }
    const int channels = png_get_channels(png, info);
    png_write_info(png, info);
    png_set_packing(png);
    for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
        for (int y = 0; y < height; ++y) {
            std::vector<png_byte> row;
            for (int k = 0; k < width * channels; ++k) {
                const int value = sample(k / channels, y, k % channels);
                if (kind.bits == 16) {
                    row.push_back(value >> 8);
                }
                row.push_back(value);
            }
            png_write_row(png, row.data());
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

Recipe coloured(int n, int width, int height, const Samples& sample, PngKind kind = {}) {
    Recipe recipe;
    recipe.n = n;
    recipe.preset = Preset::blank;
    recipe.colours =
        std::make_shared<ColourImage>("a.png", encode_png(width, height, kind, sample));
    return recipe;
}

void expect_read_back(int width, int height, PngKind kind) {
    SCOPED_TRACE(testing::PrintToString(std::array{width, height, kind.type, kind.bits}));
    const auto sample = [&](int x, int y, int channel) {
        return (x * 7919 + y * 10007 + channel * 30011 + 1) & kind.white();
    };
    const std::string bytes = encode_png(width, height, kind, sample);
    const ColourImage colours("a.png", bytes);
    const HeightImage greys("a.png", bytes);
    ASSERT_EQ(colours.height_px(), height);
    ASSERT_EQ(greys.width_px(), width);
    EXPECT_EQ(colours.has_transparency(), (kind.type & PNG_COLOR_MASK_ALPHA) != 0);
    EXPECT_EQ(greys.has_transparency(), colours.has_transparency());
    const bool is_grey = (kind.type & PNG_COLOR_MASK_COLOR) == 0;
    for (int k = 0; k < width * height; ++k) {
        const auto [y, x] = std::div(k, width);
        glm::dvec3 wanted;
        for (int channel = 0; channel < 3; ++channel) {
            wanted[channel] = 255.0 * sample(x, y, is_grey ? 0 : channel) / kind.white();
        }
        if (kind.type == PNG_COLOR_TYPE_PALETTE) {
            const auto [r, g, b] = palette_entry(sample(x, y, 0));
            wanted = {r, g, b};
        }
        const auto [r, g, b] = colours.row(y)[x];
        ASSERT_THAT((std::array<double, 3>{1.0 * r, 1.0 * g, 1.0 * b}),
                    testing::Pointwise(testing::DoubleNear(kind.bits == 16 ? 1 : 0),
                                       {wanted.x, wanted.y, wanted.z}));
        const double brightness = 0.299 * wanted.x + 0.587 * wanted.y + 0.114 * wanted.z;
        ASSERT_NEAR(greys.row(y)[x] / 257.0, brightness, is_grey ? 1e-6 : 1.5);
    }
}

TEST(ImageFile, ReadsEveryKindOfPngAsColoursAndAsGreys) {
    const std::pair<int, std::vector<int>> depths[] = {{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                       {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                       {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                       {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                       {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
    for (const auto& [type, all_bits] : depths) {
        for (const int bits : all_bits) {
            for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
                for (const auto& [width, height] : {std::pair{1, 1}, {1, 9}, {19, 1}, {21, 11}}) {
                    expect_read_back(width, height, {type, bits, interlace});
                }
            }
        }
    }
}

TEST(LinearLight, FollowsTheStandardAndComesBackExactly) {
    EXPECT_NEAR(to_linear_light({128, 0, 0}).x, 0.21586, 1e-5);
    EXPECT_EQ(from_linear_light({0.5F, -1, 2}), (Colour{188, 0, 255}));
    for (int level = 0; level < 256; ++level) {
        EXPECT_EQ(from_linear_light(to_linear_light(palette_entry(level))), palette_entry(level));
    }
}

TEST(ColourMap, KeepsOneColourAtAnySizeAndAspect) {
    for (const auto& [width, height] : {std::pair{1, 1}, {1, 300}, {300, 1}, {128, 64}}) {
        for (const int n : {1, 40}) {
            const auto sample = [](int, int, int channel) { return 1 + 127 * channel; };
            EXPECT_THAT(generate(coloured(n, width, height, sample)).mapped_colour.values,
                        Each(Colour{1, 128, 255}));
        }
    }
}

TEST(ColourMap, AveragesInLinearLight) {
    const auto chequers = [](int x, int y, int) { return (x + y) % 2 * 255; };
    for (const Colour colour : generate(coloured(2, 512, 256, chequers)).mapped_colour.values) {
        EXPECT_NEAR(colour.g, 188, 2);
    }
}

TEST(ColourMap, ALargeImageOfOddSizeIsAveragedThroughItsReductions) {
    // Chequers in red, a ramp eastwards in green and one southwards in blue.
    const auto sample = [](int x, int y, int channel) {
        return channel == 0 ? (x + y) % 2 * 255 : channel == 1 ? x * 255 / 3000 : y * 255 / 1500;
    };
    const Recipe recipe = coloured(30, 3001, 1501, sample);
    ASSERT_EQ(recipe.colours->reductions().size(), 1);
    const Planet planet = generate(recipe);
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        const auto [lat, lon] = planet.grid.lat_lon(cell);
        ASSERT_EQ(planet.colour(cell).r, 188);
        if (std::abs(lat) < 70 && std::abs(lon) < 170) {
            ASSERT_NEAR(planet.colour(cell).g, (lon + 180) / 360 * 255 - 0.5, 1.1);
            ASSERT_NEAR(planet.colour(cell).b, (90 - lat) / 180 * 255 - 0.5, 1.1);
        }
    }
}

TEST(ColourMap, InterpolatesInLinearLightFromAnyLeftEdge) {
    constexpr int height = 48;
    const auto level = [](LatLon place, int channel) {
        return 255 * (1.055 * std::pow(0.5 + 0.4 * to_direction(place)[channel], 1 / 2.4) - 0.055);
    };
    for (const double left_edge : {-180.0, 0.0, 75.0}) {
        Recipe recipe = coloured(40, 2 * height, height, [&](int x, int y, int channel) {
            const LatLon place{90 - 180 * (y + 0.5) / height, 180 * (x + 0.5) / height + left_edge};
            return static_cast<int>(std::lround(level(place, channel)));
        });
        recipe.colours_left_edge_deg = left_edge;
        const Planet planet = generate(recipe);
        for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
            const LatLon place = planet.grid.lat_lon(cell);
            ASSERT_NEAR(planet.colour(cell).r, level(place, 0), 1.3);
            ASSERT_NEAR(planet.colour(cell).g, level(place, 1), 1.3);
            ASSERT_NEAR(planet.colour(cell).b, level(place, 2), 1.3);
        }
    }
}

TEST(ColourMap, ChangesTheHashButNoOtherLayer) {
    const Recipe recipe = coloured(4, 2, 1, [](int, int, int) { return 9; });
    Planet planet = generate(recipe);
    const std::uint64_t plain = planet_hash(generate(with_preset(recipe, recipe.preset)));
    EXPECT_NE(planet_hash(planet), plain);
    planet.mapped_colour = {};
    EXPECT_EQ(planet_hash(planet), plain);
}

TEST(ColourMap, NotesAnOddAspectAndTransparentPixels) {
    const auto notes = [](int height, int alpha) {
        const auto sample = [&](int, int, int) { return alpha; };
        return assumptions(coloured(1, 8, height, sample, {PNG_COLOR_TYPE_RGB_ALPHA}));
    };
    EXPECT_THAT(notes(4, 255), testing::IsEmpty());
    EXPECT_THAT(notes(8, 255), ElementsAre(HasSubstr("8x8")));
    EXPECT_THAT(notes(4, 254), ElementsAre(HasSubstr("transparent")));
}

} // namespace
} // namespace hexplanet
