#include "base/testing/scratch_folder.hpp"
#include "image/colour_image.hpp"
#include "image/testing/drawn_pictures.hpp"
#include "io/pictures/picture_file.hpp"
#include "world/terrain/height_import.hpp"

#include <hexplanet/planet.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <webp/encode.h>

namespace hexplanet {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class PictureFile : public testing::Test {
protected:
    Picture read(const std::string& bytes, bool has_bounds = false) const {
        folder.write("picture", bytes);
        return read_picture(folder.path() / "picture", has_bounds);
    }

    /// A TIFF file that GDAL has made of another.
    std::string translated(const std::string& source, const std::string& options) const {
        folder.write("source", source);
        const std::string command =
            fmt::format("cd '{}' && gdal_translate -q -of GTiff {} source out",
                        folder.path().string(), options);
        EXPECT_EQ(std::system(command.c_str()), 0) << command;
        return folder.read("out");
    }

    void expect_refusal(const std::string& bytes, const std::string& cause) const {
        EXPECT_THAT([&] { ColourImage(read(bytes)); },
                    ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
    }

    ScratchFolder folder;
};

void append(void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<char*>(data), size);
}

std::vector<Colour> colours_of(const Picture& picture) {
    const DecodedImage<Colour> image = picture.decode<Colour>();
    return {image.all().begin(), image.all().end()};
}

Picture many_colours() {
    return drawn(
        [](LatLon at) {
            return Rgba{static_cast<int>(at.lat + 90), static_cast<int>(at.lon / 2 + 90), 7, 255};
        },
        {38});
}

/// 40° by 20°, from 10° E and 30° N: rows from -400 m in the north to 2600 m, with no data in the
/// eastern half.
std::string ascii_grid() {
    std::string text =
        "ncols 40\nnrows 20\nxllcorner 10\nyllcorner 30\ncellsize 1\nNODATA_value 9999\n";
    for (int k = 0; k < 800; ++k) {
        text += fmt::format("{} ", k % 40 >= 20 ? 9999 : -400 + 1000 * (k / 200));
    }
    return text;
}

TEST_F(PictureFile, IsTurnedAsItsExifSays) {
    // The stored picture is bright in the left quarter of its upper half.
    const std::string stored =
        drawn([](LatLon at) { return grey(at.lat > 0 && at.lon < -90 ? 255 : 0); }, {64, 95}).bytes;
    // Where EXIF's table puts the first row and column: whether at the right, and at the bottom.
    const std::pair<bool, bool> corners[] = {{false, false}, {true, false},  {true, true},
                                             {false, true},  {false, false}, {true, false},
                                             {true, true},   {false, true}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        std::string exif("\xff\xe1\0\x22"
                         "Exif\0\0MM\0\x2a\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0",
                         36);
        exif[29] = static_cast<char>(orientation);
        const HeightImage image(read(stored.substr(0, 2) + exif + stored.substr(2)));
        ASSERT_EQ(image.width_px(), orientation > 4 ? 32 : 64) << orientation;
        const auto [right, bottom] = corners[orientation - 1];
        for (int y = 4; y < image.height_px(); y += 8) {
            for (int x = 4; x < image.width_px(); x += 8) {
                const bool is_bright = (right ? image.width_px() - x : x) < 16 &&
                                       (bottom ? image.height_px() - y : y) < 16;
                EXPECT_EQ(image.row(y)[x] > 32768, is_bright) << orientation;
            }
        }
    }
}

TEST_F(PictureFile, GivesTheSamePixelsInEveryFormatAndRefusesEachCutShort) {
    const std::string png = many_colours().bytes;
    const std::vector<Colour> wanted = colours_of(many_colours());
    std::vector<std::string> files(1);
    stbi_write_bmp_to_func(append, files.data(), 38, 19, 3, wanted.data());
    std::uint8_t* webp = nullptr;
    const std::size_t size = WebPEncodeLosslessRGB(&wanted.front().r, 38, 19, 3 * 38, &webp);
    files.emplace_back(webp, webp + size);
    WebPFree(webp);
    for (const char* options :
         {"", "-b 1 -b 2 -b 3 -co INTERLEAVE=BAND -co BLOCKYSIZE=4 -co BIGTIFF=YES",
          "-ot UInt16 -scale 0 255 0 65535 -co PHOTOMETRIC=RGB -co ENDIANNESS=BIG -co TILED=YES "
          "-co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co COMPRESS=DEFLATE"}) {
        files.push_back(translated(png, options));
    }
    for (const std::string& file : files) {
        EXPECT_EQ(colours_of(read(file)), wanted) << file.substr(0, 2);
        EXPECT_FALSE(read(file).is_lossy);
        for (std::size_t kept = 12; kept + 8 < file.size(); kept += file.size() / 20) {
            EXPECT_THROW(ColourImage(read(file.substr(0, kept))), std::runtime_error) << kept;
        }
    }
}

TEST_F(PictureFile, ATiffOfOneBitKeepsItsTones) {
    const Picture mask = drawn([](LatLon at) { return grey(at.lat > 30 ? 255 : 0); }, {38});
    EXPECT_EQ(colours_of(read(translated(
                  mask.bytes, "-b 1 -scale 0 255 0 1 -co NBITS=1 -co COMPRESS=CCITTFAX4"))),
              colours_of(mask));
}

TEST_F(PictureFile, AGeoTiffBringsMetresNoDataAndBounds) {
    for (const char* options : {"-ot Float32 -co COMPRESS=LZW -co PREDICTOR=3", "-ot Int16",
                                "-ot Float64 -a_srs EPSG:4326 -mo AREA_OR_POINT=Point"}) {
        SCOPED_TRACE(options);
        Recipe recipe;
        recipe.n = 64;
        recipe.heightmap = import_heights(read(translated(ascii_grid(), options)), {}).heightmap;
        EXPECT_EQ(recipe.heightmap->placement().bounds, (Bounds{10, 30, 50, 50}));
        EXPECT_THAT(assumptions(recipe), testing::IsEmpty());
        const Planet planet = generate(recipe);
        const auto at = [&](double lat, double lon) {
            return planet.elevation_m[planet.grid.cell_at(LatLon{lat, lon})];
        };
        EXPECT_EQ(at(47.5, 20), -400);
        EXPECT_EQ(at(42.5, 20), 600);
        EXPECT_EQ(at(32.5, 20), 2600);
        EXPECT_EQ(at(32.5, 40), 0);
        EXPECT_EQ(at(32.5, 0), 0);
    }
}

TEST_F(PictureFile, AGeoTiffMayRunNorthwardsOrOverhangThePoles) {
    const Picture picture = read(translated(ascii_grid(), "-a_ullr -184 -94 184 94"));
    EXPECT_EQ(picture.placement, (Placement{4, Bounds()}));
}

TEST_F(PictureFile, FloatsFromZeroToOneHaveNoRange) {
    const HeightImage image(
        read(translated(many_colours().bytes, "-b 1 -ot Float32 -scale 0 255 0 1")));
    EXPECT_EQ(image.label().range, std::nullopt);
    EXPECT_EQ(image.row(0)[0], 257 * colours_of(many_colours()).front().r);
}

TEST_F(PictureFile, RefusesWhatItCannotPlaceOrHoldByTheHeader) {
    const std::string projected =
        translated(ascii_grid(), "-a_srs EPSG:32633 -a_ullr 400000 5000000 440000 4980000");
    expect_refusal(projected, "projected");
    EXPECT_NO_THROW(read(projected, true));
    expect_refusal(translated(ascii_grid(), "-ot CFloat32"), "64-bit pixels");
    expect_refusal("GIF89a", "convert it to PNG");

    const std::string empty = R"(<VRTDataset rasterXSize="40000" rasterYSize="20000">
        <VRTRasterBand dataType="Float32" band="1"/></VRTDataset>)";
    expect_refusal(translated(empty, "-co SPARSE_OK=YES -co TILED=YES -srcwin 0 0 16000 15700"),
                   "16000x15700 is too large");
    std::string bmp;
    stbi_write_bmp_to_func(append, &bmp, 1, 1, 3, "abc");
    bmp[20] = bmp[24] = 1;
    expect_refusal(bmp, "65537x65537 is too large");
}

} // namespace
} // namespace hexplanet
