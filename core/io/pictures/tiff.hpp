#pragma once

#include "image/image_file.hpp"

namespace hexplanet {

inline bool is_tiff(std::string_view bytes) {
    return bytes.starts_with("II*") || bytes.starts_with("II+") ||
           (bytes.starts_with("MM") && bytes.size() > 3 && bytes[2] == 0);
}

/// Replaces a TIFF file with a PNG of its first image. Floats and signed or 32-bit numbers are
/// metres, which the PNG's label then gives, and no-data is transparent. Throws std::runtime_error
/// with the cause and the remedy.
void convert_tiff(Picture& picture, bool has_bounds);

} // namespace hexplanet
