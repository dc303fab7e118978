#include "io/pictures/tiff.hpp"

#include "image/png_encoder.hpp"
#include "io/pictures/geotiff.hpp"
#include "world/terrain/heightmap_label.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <limits>

namespace hexplanet {
namespace {

struct Format {
    std::uint32_t width_px;
    std::uint32_t height_px;
    int bits;
    int bands;
    int kind_of_number;
    int photometric;
    bool is_planar;
    /// Whether the first band after the colours is alpha.
    bool has_alpha = false;

    explicit Format(const TiffFile& file)
        : width_px(file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH)),
          height_px(file.number<std::uint32_t>(TIFFTAG_IMAGELENGTH)),
          bits(file.number<std::uint16_t>(TIFFTAG_BITSPERSAMPLE)),
          bands(file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL)),
          kind_of_number(file.number<std::uint16_t>(TIFFTAG_SAMPLEFORMAT)),
          photometric(file.number<std::uint16_t>(TIFFTAG_PHOTOMETRIC)),
          is_planar(file.number<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE) {
        std::uint16_t count = 0;
        const std::uint16_t* extras = nullptr;
        TIFFGetField(file.get(), TIFFTAG_EXTRASAMPLES, &count, &extras);
        has_alpha = count > 0 && extras[0] != EXTRASAMPLE_UNSPECIFIED && bands > colours();
    }

    int colours() const { return photometric == PHOTOMETRIC_RGB && bands >= 3 ? 3 : 1; }
    std::size_t size() const { return std::size_t{width_px} * height_px; }
    PngLayout png(int channels, int png_bits) const {
        return {static_cast<int>(width_px), static_cast<int>(height_px), channels, png_bits};
    }
};

/// The first few bands of every pixel, side by side.
template <class Stored, class Kept = Stored>
std::unique_ptr<Kept[]> read_bands(const TiffFile& file, const Format& format, int bands) {
    const bool is_tiled = TIFFIsTiled(file.get()) != 0;
    const std::size_t block_width =
        is_tiled ? file.number<std::uint32_t>(TIFFTAG_TILEWIDTH) : format.width_px;
    const std::size_t block_height =
        is_tiled ? file.number<std::uint32_t>(TIFFTAG_TILELENGTH)
                 : std::min(file.number<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), format.height_px);
    const std::size_t stride = format.is_planar ? 1 : format.bands;
    require_usable_size(static_cast<std::int64_t>(block_width * ((stride + 3) / 4)),
                        static_cast<std::int64_t>(block_height));
    const std::size_t block_size = block_width * block_height * stride;
    const auto block = std::make_unique_for_overwrite<Stored[]>(block_size);
    const auto read_block = [&](std::uint32_t left, std::uint32_t top, std::uint16_t plane,
                                std::size_t rows) {
        TIFF* tiff = file.get();
        const auto size = static_cast<tmsize_t>(block_width * rows * stride * sizeof(Stored));
        const std::uint32_t index = is_tiled ? TIFFComputeTile(tiff, left, top, 0, plane)
                                             : TIFFComputeStrip(tiff, top, plane);
        const auto read = is_tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
        if (read(tiff, index, block.get(), size) != size) {
            refuse_as_damaged();
        }
    };

    auto samples = std::make_unique_for_overwrite<Kept[]>(format.size() * bands);
    for (std::size_t top = 0; top < format.height_px; top += block_height) {
        const std::size_t rows = std::min(block_height, format.height_px - top);
        for (std::size_t left = 0; left < format.width_px; left += block_width) {
            const std::size_t columns = std::min(block_width, format.width_px - left);
            for (int band = 0; band < bands; ++band) {
                if (band == 0 || format.is_planar) {
                    read_block(left, top, band, is_tiled ? block_height : rows);
                }
                for (std::size_t y = 0; y < rows; ++y) {
                    const Stored* in = &block[y * block_width * stride + (stride > 1 ? band : 0)];
                    Kept* out = &samples[((top + y) * format.width_px + left) * bands + band];
                    for (std::size_t x = 0; x < columns; ++x) {
                        out[x * bands] = static_cast<Kept>(in[x * stride]);
                    }
                }
            }
        }
    }
    return samples;
}

template <class Stored>
std::string png_of_metres(const TiffFile& file, const Format& format) {
    const std::unique_ptr<float[]> owner = read_bands<Stored, float>(file, format, 1);
    const std::span<const float> metres(owner.get(), format.size());
    const auto no_data = static_cast<float>(no_data_value(file).value_or(NAN));
    // Files mark no-data with the extremes of their type, and often do not say so.
    const auto is_height = [&](float value) { return std::abs(value) < 32767 && value != no_data; };

    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;
    bool has_voids = false;
    for (const float value : metres) {
        if (is_height(value)) {
            lowest = std::min<double>(lowest, value);
            highest = std::max<double>(highest, value);
        } else {
            has_voids = true;
        }
    }
    if (lowest > highest) {
        throw std::runtime_error(
            "it holds no height within 32767 m of the sea; export it in metres");
    }
    // Terrain editors write shares of a range that they keep elsewhere.
    const bool is_unit = std::is_floating_point_v<Stored> && lowest >= 0 && highest <= 1;
    HeightRange range =
        is_unit ? HeightRange{0, 1} : HeightRange{lowest, std::max(highest, lowest + 1)};
    PngLayout layout = format.png(1, 16);
    if (has_voids) {
        layout.clear_grey = 0;
        range.black_m -= (range.white_m - range.black_m) / (HeightImage::white - 1);
    }
    if (!is_unit) {
        layout.texts = label_texts(range);
    }
    const double greys_per_m = HeightImage::white / (range.white_m - range.black_m);
    std::vector<std::uint16_t> row(format.width_px);
    return encode_png(layout, [&](std::size_t y) {
        std::ranges::transform(
            metres.subspan(y * row.size(), row.size()), row.begin(), [&](float m) {
                return is_height(m) ? std::lround((m - range.black_m) * greys_per_m) : 0;
            });
        return row.data();
    });
}

template <class Sample>
std::string png_of_tones(const TiffFile& file, const Format& format) {
    const int channels = format.colours() + (format.has_alpha ? 1 : 0);
    const std::unique_ptr<Sample[]> samples = read_bands<Sample>(file, format, channels);
    PngLayout layout = format.png(channels, format.bits);
    if (const double no_data = no_data_value(file).value_or(-1);
        channels == 1 && no_data >= 0 && no_data <= std::numeric_limits<Sample>::max()) {
        layout.clear_grey = static_cast<std::uint16_t>(no_data);
    }
    if (format.photometric == PHOTOMETRIC_MINISWHITE) {
        for (std::size_t k = 0; k < format.size(); ++k) {
            samples[k * channels] = static_cast<Sample>(~samples[k * channels]);
        }
        if (layout.clear_grey) {
            layout.clear_grey = static_cast<Sample>(~*layout.clear_grey);
        }
    }
    return encode_png(layout,
                      [&](std::size_t y) { return &samples[y * format.width_px * channels]; });
}

/// Palettes, single bits, CMYK and the like, which libtiff turns into 8-bit colour.
std::string png_of_any(const TiffFile& file, const Format& format) {
    if (char cause[1024]; TIFFRGBAImageOK(file.get(), cause) == 0) {
        throw std::runtime_error(fmt::format(
            "its {}-bit pixels are of a kind that cannot be read; export it as 16-bit grey or "
            "32-bit floats",
            format.bits));
    }
    const auto pixels = std::make_unique_for_overwrite<std::uint32_t[]>(format.size());
    // Asking for its own orientation leaves it as it is stored.
    if (TIFFReadRGBAImageOriented(file.get(), format.width_px, format.height_px, pixels.get(),
                                  file.number<std::uint16_t>(TIFFTAG_ORIENTATION), 1) == 0) {
        refuse_as_damaged();
    }
    const int channels = format.has_alpha ? 4 : 3;
    std::vector<std::uint8_t> row(std::size_t{format.width_px} * channels);
    return encode_png(format.png(channels, 8), [&](std::size_t y) {
        for (std::size_t k = 0; k < row.size(); ++k) {
            row[k] = pixels[y * format.width_px + k / channels] >> (8 * (k % channels)) & 0xff;
        }
        return row.data();
    });
}

using Converter = std::string (*)(const TiffFile&, const Format&);

Converter converter_for(const Format& format) {
    struct Choice {
        int kind_of_number;
        int bits;
        Converter convert;
    };
    constexpr Choice choices[] = {{SAMPLEFORMAT_UINT, 8, png_of_tones<std::uint8_t>},
                                  {SAMPLEFORMAT_UINT, 16, png_of_tones<std::uint16_t>},
                                  {SAMPLEFORMAT_UINT, 32, png_of_metres<std::uint32_t>},
                                  {SAMPLEFORMAT_INT, 8, png_of_metres<std::int8_t>},
                                  {SAMPLEFORMAT_INT, 16, png_of_metres<std::int16_t>},
                                  {SAMPLEFORMAT_INT, 32, png_of_metres<std::int32_t>},
                                  {SAMPLEFORMAT_IEEEFP, 32, png_of_metres<float>},
                                  {SAMPLEFORMAT_IEEEFP, 64, png_of_metres<double>}};
    for (const Choice& choice : choices) {
        if (format.photometric <= PHOTOMETRIC_RGB && choice.bits == format.bits &&
            choice.kind_of_number == format.kind_of_number) {
            return choice.convert;
        }
    }
    return png_of_any;
}

} // namespace

void convert_tiff(Picture& picture, bool has_bounds) {
    const std::string bytes = std::move(picture.bytes);
    const TiffFile file(bytes);
    const Format format(file);
    require_usable_size(format.width_px, format.height_px);
    const auto compression = file.number<std::uint16_t>(TIFFTAG_COMPRESSION);
    if (TIFFIsCODECConfigured(compression) == 0) {
        throw std::runtime_error(
            fmt::format("its compression, number {}, cannot be read; export it with Deflate or LZW",
                        compression));
    }
    picture.is_lossy = compression == COMPRESSION_JPEG || compression == COMPRESSION_OJPEG;
    picture.placement = placement_of(file, has_bounds);
    picture.bytes = converter_for(format)(file, format);
}

} // namespace hexplanet
