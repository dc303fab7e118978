#pragma once

#include "image/image_file.hpp"

namespace hexplanet {

template <class Pixel>
struct DecodedImage {
    Raster<Pixel> raster;
    bool has_transparency = false;
    /// By keyword.
    std::map<std::string, std::string> texts{};
};

/// Decodes a PNG or JPEG file. Throws std::runtime_error with the cause and the remedy, and for too
/// many pixels does so before making room for them.
template <class Pixel>
DecodedImage<Pixel> decode_image(std::string_view bytes);

} // namespace hexplanet
