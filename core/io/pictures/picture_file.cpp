#include "io/pictures/picture_file.hpp"

#include "image/png_encoder.hpp"
#include "io/pictures/tiff.hpp"

#include <libexif/exif-data.h>
#include <webp/decode.h>
#include <webp/demux.h>

namespace hexplanet {
namespace {

template <class T, class Release>
auto owned(T* object, Release release) {
    return std::unique_ptr<T, Release>(object, release);
}

const std::uint8_t* data_of(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

/// Of a JPEG file, or of a block that starts with "Exif".
int orientation_in(std::string_view bytes) {
    const auto exif =
        owned(exif_data_new_from_data(data_of(bytes), static_cast<unsigned>(bytes.size())),
              exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
        return 1;
    }
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

/// PNG and WebP files keep the block without its heading.
int orientation_in_block(const std::string& block) {
    return orientation_in(block.starts_with("Exif") ? block : std::string("Exif\0\0", 6) + block);
}

bool is_webp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

std::string exif_in_webp(std::string_view bytes) {
    const WebPData data{data_of(bytes), bytes.size()};
    const auto chunks = owned(WebPDemux(&data), WebPDemuxDelete);
    WebPChunkIterator found;
    if (!chunks || WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &found) == 0) {
        return {};
    }
    std::string block(found.chunk.bytes, found.chunk.bytes + found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return block;
}

void convert_webp(Picture& picture) {
    const std::string_view bytes = picture.bytes;
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data_of(bytes), bytes.size(), &features) != VP8_STATUS_OK) {
        refuse_as_damaged();
    }
    if (features.has_animation != 0) {
        throw std::runtime_error("it is an animation; export one frame of it");
    }
    require_usable_size(features.width, features.height);
    const int channels = features.has_alpha != 0 ? 4 : 3;
    const auto decode = channels == 4 ? WebPDecodeRGBA : WebPDecodeRGB;
    const auto pixels = owned(decode(data_of(bytes), bytes.size(), nullptr, nullptr), WebPFree);
    if (!pixels) {
        refuse_as_damaged();
    }
    constexpr int lossless = 2;
    picture.is_lossy = features.format != lossless;
    picture.placement.orientation = orientation_in_block(exif_in_webp(bytes));
    picture.bytes = encode_png({features.width, features.height, channels}, [&](std::size_t y) {
        return pixels.get() + y * features.width * channels;
    });
}

} // namespace

Picture read_picture(const std::filesystem::path& file, bool has_bounds) {
    Picture picture = read_image_file(file);
    try {
        if (is_jpeg(picture.bytes)) {
            picture.placement.orientation = orientation_in(picture.bytes);
        } else if (is_png(picture.bytes)) {
            picture.placement.orientation = orientation_in_block(exif_in_png(picture.bytes));
        } else if (is_webp(picture.bytes)) {
            convert_webp(picture);
        } else if (is_tiff(picture.bytes)) {
            convert_tiff(picture, has_bounds);
        } else if (!is_bmp(picture.bytes)) {
            throw std::runtime_error(
                "it is not a PNG or JPEG file, nor a TIFF, WebP or BMP; convert it to PNG");
        }
    } catch (const std::runtime_error& error) {
        refuse_image(picture.name, error.what());
    }
    return picture;
}

} // namespace hexplanet
