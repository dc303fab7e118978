#include "world/terrain/height_image.hpp"

#include <hexplanet/planet.hpp>

#include <gmock/gmock.h>
#include <png.h>
#include <stb_image_write.h>
#include <zlib.h>

#include <cmath>
#include <functional>

namespace hexplanet {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::ThrowsMessage;

template <class Sample>
std::string encode_png(int width, int height, png_uint_32 format, const std::vector<Sample>& data,
                       const std::vector<std::uint8_t>& palette = {}) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width;
    image.height = height;
    image.format = format;
    image.flags = PNG_IMAGE_FLAG_FAST;
    image.colormap_entries = palette.size() / 3;
    std::size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    EXPECT_TRUE(
        png_image_write_to_memory(&image, bytes.data(), &size, 0, data.data(), 0, palette.data()));
    return bytes.substr(0, size);
}

std::string encode_grey_jpeg(std::uint8_t grey) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(data), size);
    };
    stbi_write_jpg_to_func(append, &bytes, 64, 32, 1, std::vector(64 * 32, grey).data(), 100);
    return bytes;
}

LatLon pixel_centre(int x, int y, int height) {
    return {90 - 180 * (y + 0.5) / height, 180 * (x + 0.5) / height - 180};
}

/// A recipe whose 16-bit heightmap holds these metres.
Recipe recipe_of(int n, int height, const std::function<double(LatLon)>& metres) {
    std::vector<std::uint16_t> pixels;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < 2 * height; ++x) {
            pixels.push_back(std::lround(32768 + metres(pixel_centre(x, y, height))));
        }
    }
    Recipe recipe;
    recipe.n = n;
    recipe.heightmap = std::make_shared<HeightImage>(
        "test.png", encode_png(2 * height, height, PNG_FORMAT_LINEAR_Y, pixels));
    recipe.height_range = {-32768, 32767};
    return recipe;
}

double slope_m(const glm::dvec3& p) {
    return 3000 * p.x + 2000 * p.y - 4000 * p.z;
}

TEST(Heightmap, LosesNoPeakInAPlain) {
    // Specks of 3 by 3 pixels, which fall at every distance from the cells' centres.
    const auto specks_m = [](LatLon place) {
        return std::fmod(place.lat + 90, 15.5) < 1.5 && std::fmod(place.lon + 180, 21.5) < 1.5
                   ? 30000
                   : 0;
    };
    // Too faint to show, but it leaves no area plain.
    const auto grain_m = [](LatLon place) { return std::fmod(place.lon + 180, 4) < 0.5 ? 1 : 0; };
    for (const Layout layout : {Layout::even, Layout::classic}) {
        for (const int n : {9, 31, 70}) {
            Recipe plain = recipe_of(n, 360, specks_m);
            Recipe grainy =
                recipe_of(n, 360, [&](LatLon at) { return specks_m(at) + grain_m(at); });
            plain.layout = grainy.layout = layout;
            const auto heights_m = generate(plain).elevation_m.values;
            const auto wanted_m = generate(grainy).elevation_m.values;
            for (std::size_t id = 0; id < heights_m.size(); ++id) {
                ASSERT_NEAR(heights_m[id], wanted_m[id], 1) << n << ' ' << id;
            }
        }
    }
}

TEST(Heightmap, KeepsTheLowByte) {
    for (const int n : {1, 3, 40}) {
        for (const int metres : {-32768, 0, 1, 32767}) {
            EXPECT_THAT(
                generate(recipe_of(n, 16, [&](LatLon) { return metres; })).elevation_m.values,
                Each(metres));
        }
    }
}

TEST(Heightmap, InterpolatesOverThePolesAndTheDateLineFromAnyLeftEdge) {
    for (const double left_edge : {-180.0, 0.0, 180.0, 400.0}) {
        Recipe recipe = recipe_of(60, 48, [&](LatLon place) {
            return slope_m(to_direction({place.lat, place.lon + 180 + left_edge}));
        });
        recipe.left_edge_deg = left_edge;
        const Planet planet = generate(recipe);
        for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
            ASSERT_NEAR(planet.elevation_m[cell], slope_m(planet.grid.centre(cell)), 8) << cell.id;
        }
    }
}

TEST(Heightmap, AveragesAsAssigningEveryPixelToItsCellDoes) {
    constexpr int height = 400;
    // Stripes and steps, which a sample at the centre would miss by thousands of metres.
    const auto metres = [](LatLon place) {
        return 2000 * std::sin(place.lon * 1.1) + (place.lat > 20 ? 3000 : 0) +
               (place.lon > 100 ? 3000 : 0);
    };
    for (const int n : {1, 3}) {
        const Planet planet = generate(recipe_of(n, height, metres));
        std::vector<double> sums(planet.grid.size());
        std::vector<double> areas(planet.grid.size());
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < 2 * height; ++x) {
                const LatLon place = pixel_centre(x, y, height);
                const double area = to_direction({place.lat, 0}).x;
                const Cell cell = planet.grid.cell_at(place);
                sums[cell.id] += area * metres(place);
                areas[cell.id] += area;
            }
        }
        for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
            EXPECT_NEAR(planet.elevation_m[cell], sums[cell.id] / areas[cell.id], 25) << cell.id;
        }
    }
}

TEST(Heightmap, StretchesAnImageWithNoRangeAndSaysSo) {
    Recipe recipe = recipe_of(30, 32, [](LatLon p) { return slope_m(to_direction(p)) / 50; });
    EXPECT_THAT(assumptions(recipe), testing::IsEmpty());
    recipe.height_range.reset();
    recipe.ocean = 0.4;
    const Planet planet = generate(recipe);
    EXPECT_NEAR(ocean_share(planet), 0.4, 0.01);
    EXPECT_NEAR(std::ranges::max(planet.elevation_m.values), 6000, 50);
    EXPECT_NEAR(std::ranges::min(planet.elevation_m.values), -6000, 50);
    EXPECT_THAT(assumptions(recipe), testing::ElementsAre(HasSubstr("40%")));
}

TEST(HeightImage, ReadsEveryColourTypeAsGrey) {
    const auto grey = [](const std::string& bytes) { return HeightImage("x", bytes).row(0)[0]; };
    using Bytes = std::vector<std::uint8_t>;
    using Words = std::vector<std::uint16_t>;
    EXPECT_EQ(grey(encode_png(1, 1, PNG_FORMAT_GRAY, Bytes{255})), 65535);
    EXPECT_EQ(grey(encode_png(1, 1, PNG_FORMAT_GA, Bytes{90, 7})), 90 * 257);
    EXPECT_EQ(grey(encode_png(1, 1, PNG_FORMAT_RGB, Bytes{90, 90, 90})), 90 * 257);
    EXPECT_EQ(grey(encode_png(1, 1, PNG_FORMAT_RGBA, Bytes{90, 90, 90, 7})), 90 * 257);
    EXPECT_EQ(grey(encode_png(1, 1, PNG_FORMAT_RGB_COLORMAP, Bytes{1}, {0, 0, 0, 90, 90, 90})),
              90 * 257);
    EXPECT_EQ(grey(encode_png(1, 1, PNG_FORMAT_LINEAR_Y_ALPHA, Words{777, 65535})), 777);
    EXPECT_EQ(grey(encode_png(1, 1, PNG_FORMAT_LINEAR_RGB, Words{777, 777, 777})), 777);
    EXPECT_EQ(grey(encode_png(1, 1, PNG_FORMAT_LINEAR_RGB_ALPHA, Words{777, 777, 777, 65535})),
              777);
    EXPECT_EQ(grey(encode_grey_jpeg(90)), 90 * 257);
}

TEST(HeightImage, RefusesFilesCutShort) {
    const std::string png = encode_png(8, 4, PNG_FORMAT_GRAY, std::vector<std::uint8_t>(32, 5));
    // The last 12 bytes of a PNG file only mark its end.
    for (const std::string& bytes : {png.substr(0, png.size() - 12), encode_grey_jpeg(90)}) {
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            EXPECT_THROW(HeightImage("x", bytes.substr(0, size)), std::runtime_error) << size;
        }
    }
}

TEST(HeightImage, RefusesAHugeImageByItsHeader) {
    std::string bytes = encode_png(1, 1, PNG_FORMAT_GRAY, std::vector<std::uint8_t>{0});
    bytes.replace(16, 8, std::string("\0\0\x80\0\0\0\x40\0", 8));
    const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(&bytes[12]), 17);
    for (int k = 0; k < 4; ++k) {
        bytes[29 + k] = static_cast<char>(sum >> (24 - 8 * k));
    }
    EXPECT_THAT([&] { HeightImage("x", bytes); },
                ThrowsMessage<std::runtime_error>(HasSubstr("32768x16384 is too large")));
}

} // namespace
} // namespace hexplanet
